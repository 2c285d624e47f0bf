import type { Feature } from '@muster/server/service';
import { credentialCollection, Credentials } from './credentials';
import { CredentialsController } from './credentials.controller';
import { Publishers } from './publisher';

export const providers: Feature = {
  collections: [credentialCollection],
  controllers: [CredentialsController],
  providers: [Credentials, Publishers],
};
