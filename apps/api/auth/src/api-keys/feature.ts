import type { Feature } from '@muster/server/service';
import { apiKeyCollection } from './api-key';
import { ApiKeys } from './api-keys';
import { ApiKeysController } from './api-keys.controller';

export const apiKeys: Feature = {
  collections: [apiKeyCollection],
  controllers: [ApiKeysController],
  providers: [ApiKeys],
};
