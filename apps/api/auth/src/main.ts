import { FILE_REMOVER } from '@muster/server/database';
import { runService } from '@muster/server/service';
import { FileStore } from '@muster/server/storage';
import { Accounts } from './accounts/accounts';
import { PasswordController } from './accounts/password.controller';
import { ProfileController } from './accounts/profile.controller';
import { SignUp } from './accounts/sign-up';
import { SignUpController } from './accounts/sign-up.controller';
import { userCollection } from './accounts/user';
import { apiKeyCollection } from './api-keys/api-key';
import { ApiKeys } from './api-keys/api-keys';
import { ApiKeysController } from './api-keys/api-keys.controller';
import { Audit, auditCollection } from './audit/audit';
import { AuditController } from './audit/audit.controller';
import { Companies } from './companies/companies';
import { companiesCollection } from './companies/company';
import { DetailsController } from './companies/details.controller';
import { LifecycleController } from './companies/lifecycle.controller';
import { IdempotencyController, idempotentRequestCollection } from './idempotency/idempotency.controller';
import { noticeCollection, Notices } from './notices/notices';
import { NoticesController } from './notices/notices.controller';
import { OperatorController } from './operator/operator.controller';
import { PreferencesController } from './preferences/preferences.controller';
import { PasswordChecks } from './sessions/password-checks';
import { sessionCollection } from './sessions/session';
import { Sessions } from './sessions/sessions';
import { SessionsController } from './sessions/sessions.controller';
import { SignInSettingsController } from './sign-in/settings.controller';
import { SignInRules, signInSettingsCollection } from './sign-in/sign-in-rules';
import { ssoAttemptCollection, SsoController } from './sign-in/sso.controller';
import { invitationCollection } from './team/invitation';
import { InvitationsController } from './team/invitations.controller';
import { JoiningController } from './team/joining.controller';
import { MembersController } from './team/members.controller';
import { SecondStep } from './two-step/second-step';
import { TwoStepController } from './two-step/two-step.controller';

runService({
  name: 'auth',
  collections: [
    userCollection,
    sessionCollection,
    signInSettingsCollection,
    ssoAttemptCollection,
    apiKeyCollection,
    idempotentRequestCollection,
    noticeCollection,
    companiesCollection,
    invitationCollection,
    auditCollection,
  ],
  migrations: [],
  controllers: [
    SignUpController,
    SessionsController,
    TwoStepController,
    SsoController,
    SignInSettingsController,
    ApiKeysController,
    IdempotencyController,
    ProfileController,
    PasswordController,
    NoticesController,
    PreferencesController,
    LifecycleController,
    DetailsController,
    MembersController,
    InvitationsController,
    JoiningController,
    AuditController,
    OperatorController,
  ],
  providers: [
    Accounts,
    SignUp,
    Sessions,
    PasswordChecks,
    SecondStep,
    SignInRules,
    ApiKeys,
    Notices,
    Companies,
    Audit,
    FileStore,
    { provide: FILE_REMOVER, useExisting: FileStore },
  ],
});
