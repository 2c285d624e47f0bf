import { z } from 'zod';
import { anyone, signedIn, signedInOrOwing } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { pathId, requiredText } from '../core/fields';
import { password, secondStepCode, signedInDevice, signedInUser } from './user';

export const login = endpoint({
  id: 'auth.login',
  method: 'POST',
  path: '/auth/login',
  summary: 'Sign in. After `TWO_STEP_CODE_REQUIRED`, send the same again with `code`',
  access: anyone,
  rateLimit: { counter: 'sign-ins', requests: 60, perMinutes: 5 },
  sessionCookie: true,
  body: z.object({ email: requiredText(254).toLowerCase(), password, code: secondStepCode }),
  output: signedInUser,
});

export const renew = endpoint({
  id: 'auth.renew',
  method: 'POST',
  path: '/auth/renew',
  summary: 'Exchange the session cookie for a new token',
  access: anyone,
  sessionCookie: true,
  output: signedInUser.pick({ token: true }),
});

export const logout = endpoint({
  id: 'auth.logout',
  method: 'POST',
  path: '/auth/logout',
  summary: 'End this session at once',
  access: signedInOrOwing,
  sessionCookie: true,
  output: acknowledgement,
});

export const listDevices = endpoint({
  id: 'auth.listDevices',
  method: 'GET',
  path: '/auth/sessions',
  summary: 'Where one is signed in, last seen first',
  access: signedIn,
  output: data(z.array(signedInDevice)),
});

export const revokeDevice = endpoint({
  id: 'auth.revokeDevice',
  method: 'DELETE',
  path: '/auth/sessions/:sessionId',
  summary: 'Sign one of one’s own devices out',
  access: signedIn,
  params: z.object({ sessionId: pathId }),
  output: acknowledgement,
});
