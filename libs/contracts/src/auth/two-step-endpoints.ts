import { z } from 'zod';
import { adminsInPerson, signedIn, signedInOrOwing } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { instant, pathId, requiredText } from '../core/fields';
import { password, secondStepCode } from './user';

const proof = z.object({ password, code: secondStepCode });
const recoveryCodes = data(
  z.object({ recoveryCodes: z.array(z.string()).describe('Shown only here. Each works once') }),
);

export const get = endpoint({
  id: 'auth.getTwoStep',
  method: 'GET',
  path: '/auth/two-step',
  summary: 'Whether one has two-step sign-in, and must have it',
  access: signedInOrOwing,
  output: data(
    z.object({
      since: instant.nullable().describe('Null while it is off'),
      recoveryCodesLeft: z.int(),
      required: z.boolean(),
    }),
  ),
});

export const setUp = endpoint({
  id: 'auth.setUpTwoStep',
  method: 'POST',
  path: '/auth/two-step/setup',
  summary: 'Get a secret for an authenticator app. Nothing changes until this session confirms it',
  access: signedInOrOwing,
  body: proof,
  output: data(
    z.object({ secret: z.string().describe('In Base32'), uri: z.string().describe('For a QR code') }),
  ),
});

export const confirm = endpoint({
  id: 'auth.confirmTwoStep',
  method: 'POST',
  path: '/auth/two-step/confirm',
  summary: 'Switch two-step sign-in on with a first code from the app, which signs every other device out',
  access: signedInOrOwing,
  body: z.object({ code: requiredText(100) }),
  output: recoveryCodes,
});

export const renewRecoveryCodes = endpoint({
  id: 'auth.renewRecoveryCodes',
  method: 'POST',
  path: '/auth/two-step/recovery-codes',
  summary: 'Replace all of one’s recovery codes',
  access: signedIn,
  body: proof,
  output: recoveryCodes,
});

export const switchOff = endpoint({
  id: 'auth.switchTwoStepOff',
  method: 'POST',
  path: '/auth/two-step/off',
  summary: 'Switch two-step sign-in off, unless the company requires it',
  access: signedIn,
  body: proof,
  output: acknowledgement,
});

export const reset = endpoint({
  id: 'auth.resetTwoStep',
  method: 'DELETE',
  path: '/team/members/:userId/two-step',
  summary: 'Take two-step sign-in from a member who has lost their app and codes, and sign them out',
  access: adminsInPerson,
  params: z.object({ userId: pathId }),
  output: acknowledgement,
});
