import { z } from 'zod';
import { anyone, signedIn, signedInOrOwing } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { emailAddress, tokenParams } from '../core/fields';
import { OWED_STEPS } from '../plain';
import { company } from './company';
import { preferenceChanges, preferences } from './preferences';
import { newAccount, newPassword, password, profileChanges, signedInUser, user } from './user';

const changedUser = z.object({ message: z.string(), user, data: user });
const accountMails = { counter: 'account mails', requests: 30, perMinutes: 60 };
const imageUploads = { counter: 'image uploads', requests: 60, perMinutes: 60 };

export const getSignUp = endpoint({
  id: 'auth.getSignUp',
  method: 'GET',
  path: '/auth/sign-up',
  summary: 'Whether anyone may create an account and a company, or only those invited may join',
  access: anyone,
  output: data(z.object({ open: z.boolean() })),
});

export const register = endpoint({
  id: 'auth.register',
  method: 'POST',
  path: '/auth/register',
  summary: 'Create an account and sign in',
  access: anyone,
  rateLimit: { counter: 'sign-ups', requests: 120, perMinutes: 60 },
  sessionCookie: true,
  body: newAccount.extend({ email: emailAddress() }),
  status: 201,
  output: signedInUser,
});

export const me = endpoint({
  id: 'auth.me',
  method: 'GET',
  path: '/auth/me',
  summary:
    'The signed-in user, their company and their preferences. For an API key, its maker in the key’s role',
  access: { ...signedInOrOwing, orKey: true },
  output: z.object({
    user,
    data: user.extend({ company: company.nullable(), preferences }),
    owes: z.enum(OWED_STEPS).optional().describe('What the company requires before this session can do more'),
  }),
});

export const updateProfile = endpoint({
  id: 'auth.updateProfile',
  method: 'PUT',
  path: '/auth/profile',
  summary: 'Change the given fields of one’s own profile. A change of address is told to the old one',
  access: signedIn,
  rateLimit: { counter: 'profile changes', requests: 300, perMinutes: 60 },
  body: profileChanges,
  output: changedUser,
});

export const setAvatar = endpoint({
  id: 'auth.setAvatar',
  method: 'PUT',
  path: '/auth/avatar',
  summary: 'Replace one’s picture. It is cropped square and encoded anew',
  access: signedIn,
  rateLimit: imageUploads,
  upload: 'avatar',
  output: changedUser,
});

export const removeAvatar = endpoint({
  id: 'auth.removeAvatar',
  method: 'DELETE',
  path: '/auth/avatar',
  summary: 'Remove one’s picture',
  access: signedIn,
  output: changedUser,
});

export const changePassword = endpoint({
  id: 'auth.changePassword',
  method: 'PUT',
  path: '/auth/password',
  summary: 'Change one’s password, which signs every other device out',
  access: signedIn,
  body: z.object({ currentPassword: password, newPassword }),
  output: acknowledgement,
});

export const forgotPassword = endpoint({
  id: 'auth.forgotPassword',
  method: 'POST',
  path: '/auth/forgot-password',
  summary: 'Mail a reset link. The answer is the same whether or not the address has an account',
  access: anyone,
  rateLimit: accountMails,
  body: z.object({ email: emailAddress() }),
  output: acknowledgement,
});

export const resetPassword = endpoint({
  id: 'auth.resetPassword',
  method: 'POST',
  path: '/auth/reset-password/:token',
  summary: 'Set a new password through a reset link, which signs every device out',
  access: anyone,
  rateLimit: { counter: 'password resets', requests: 30, perMinutes: 60 },
  params: tokenParams,
  body: z.object({ password: newPassword }),
  output: acknowledgement,
});

export const resendVerification = endpoint({
  id: 'auth.resendVerification',
  method: 'POST',
  path: '/auth/verify-email',
  summary: 'Mail another link that confirms one’s address',
  access: signedIn,
  rateLimit: accountMails,
  output: acknowledgement,
});

export const verifyEmail = endpoint({
  id: 'auth.verifyEmail',
  method: 'POST',
  path: '/auth/verify-email/:token',
  summary: 'Confirm an address through its link',
  access: anyone,
  params: tokenParams,
  output: acknowledgement,
});

export const getPreferences = endpoint({
  id: 'auth.getPreferences',
  method: 'GET',
  path: '/auth/preferences',
  summary: 'One’s preferences',
  access: signedIn,
  output: data(preferences),
});

export const updatePreferences = endpoint({
  id: 'auth.updatePreferences',
  method: 'PUT',
  path: '/auth/preferences',
  summary: 'Merge the given preferences into one’s own',
  access: signedIn,
  body: preferenceChanges,
  output: z.object({ message: z.string(), data: preferences }),
});
