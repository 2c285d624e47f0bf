import type { Feature } from '@muster/server/service';
import { IdempotencyController, idempotentRequestCollection } from './idempotency.controller';

export const idempotency: Feature = {
  collections: [idempotentRequestCollection],
  controllers: [IdempotencyController],
};
