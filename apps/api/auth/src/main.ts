import { FILE_REMOVER } from '@muster/server/database';
import { runService } from '@muster/server/service';
import { FileStore } from '@muster/server/storage';
import { accounts } from './accounts/feature';
import { apiKeys } from './api-keys/feature';
import { audit } from './audit/feature';
import { companies } from './companies/feature';
import { idempotency } from './idempotency/feature';
import { notices } from './notices/feature';
import { operator } from './operator/feature';
import { preferences } from './preferences/feature';
import { sessions } from './sessions/feature';
import { signIn } from './sign-in/feature';
import { team } from './team/feature';
import { twoStep } from './two-step/feature';

runService({
  name: 'auth',
  migrations: [],
  features: [
    accounts,
    apiKeys,
    audit,
    companies,
    idempotency,
    notices,
    operator,
    preferences,
    sessions,
    signIn,
    team,
    twoStep,
  ],
  providers: [FileStore, { provide: FILE_REMOVER, useExisting: FileStore }],
});
