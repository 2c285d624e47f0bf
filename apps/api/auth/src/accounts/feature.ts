import type { Feature } from '@muster/server/service';
import { Accounts } from './accounts';
import { PasswordController } from './password.controller';
import { ProfileController } from './profile.controller';
import { SignUp } from './sign-up';
import { SignUpController } from './sign-up.controller';
import { userCollection } from './user';

export const accounts: Feature = {
  collections: [userCollection],
  controllers: [SignUpController, ProfileController, PasswordController],
  providers: [Accounts, SignUp],
};
