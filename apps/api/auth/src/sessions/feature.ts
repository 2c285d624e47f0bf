import type { Feature } from '@muster/server/service';
import { PasswordChecks } from './password-checks';
import { sessionCollection } from './session';
import { Sessions } from './sessions';
import { SessionsController } from './sessions.controller';

export const sessions: Feature = {
  collections: [sessionCollection],
  controllers: [SessionsController],
  providers: [Sessions, PasswordChecks],
};
