import type { Feature } from '@muster/server/service';
import { SignInSettingsController } from './settings.controller';
import { SignInRules, signInSettingsCollection } from './sign-in-rules';
import { ssoAttemptCollection, SsoController } from './sso.controller';

export const signIn: Feature = {
  collections: [signInSettingsCollection, ssoAttemptCollection],
  controllers: [SsoController, SignInSettingsController],
  providers: [SignInRules],
};
