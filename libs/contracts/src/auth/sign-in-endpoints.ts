import { z } from 'zod';
import { adminsInPerson, anyone } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, instant, pathId, requiredText, text } from '../core/fields';
import { secondStepCode, signedInUser } from './user';

const rules = z.object({
  requireTwoStep: z.boolean(),
  requireSso: z.boolean().describe('Of everyone but admins, who can always use their password'),
});

const signInSettings = rules
  .extend({
    provider: z
      .object({
        issuer: z.string(),
        clientId: z.string(),
        workedAt: instant.nullable().describe('When someone last signed in through it'),
      })
      .nullable(),
    redirectUri: z.string().describe('To register at the provider'),
    signInUrl: z.string().describe('Leads to the provider without asking for an address'),
  })
  .meta({ id: 'SignInSettings' });
export type SignInSettings = z.output<typeof signInSettings>;

const singleSignOns = { counter: 'steps of single sign-on', requests: 300, perMinutes: 5 };

export const getSettings = endpoint({
  id: 'auth.getSignInSettings',
  method: 'GET',
  path: '/sign-in-settings',
  summary: 'How the company’s members sign in',
  access: adminsInPerson,
  output: data(signInSettings),
});

export const changeRules = endpoint({
  id: 'auth.changeSignInRules',
  method: 'PUT',
  path: '/sign-in-settings',
  summary: 'Require two-step sign-in or single sign-on, from everyone’s next request',
  access: adminsInPerson,
  body: rules.partial(),
  output: data(signInSettings),
});

export const saveProvider = endpoint({
  id: 'auth.saveIdentityProvider',
  method: 'PUT',
  path: '/sign-in-settings/provider',
  summary:
    'Set the OpenID Connect provider. Another issuer or client ends all links and sessions of the one before',
  access: adminsInPerson,
  rateLimit: { counter: 'provider checks', requests: 60, perMinutes: 60 },
  slow: true,
  body: z.object({
    issuer: requiredText(500),
    clientId: requiredText(500),
    clientSecret: blankable(text(2000)).describe('May be left out while issuer and client stay the same'),
  }),
  output: data(signInSettings),
});

export const removeProvider = endpoint({
  id: 'auth.removeIdentityProvider',
  method: 'DELETE',
  path: '/sign-in-settings/provider',
  summary: 'End single sign-on, with its links and sessions',
  access: adminsInPerson,
  output: data(signInSettings),
});

export const unlink = endpoint({
  id: 'auth.unlinkMember',
  method: 'DELETE',
  path: '/team/members/:userId/sso-link',
  summary: 'Forget who a member is at the provider. Their next single sign-on links them anew, by address',
  access: adminsInPerson,
  params: z.object({ userId: pathId }),
  output: acknowledgement,
});

export const startSso = endpoint({
  id: 'auth.startSso',
  method: 'POST',
  path: '/auth/sso/start',
  summary: 'Begin single sign-on at the provider of a company, or of the company that an address belongs to',
  access: anyone,
  rateLimit: singleSignOns,
  slow: true,
  body: z
    .object({ email: blankable(text(254).toLowerCase()), companyId: blankable(pathId) })
    .refine(({ email, companyId }) => email ?? companyId, {
      path: ['email'],
      message: 'This field is required',
    }),
  output: data(
    z.object({
      url: z.string().describe('Where to send the browser'),
      verifier: z.string().describe('Stays in that browser, which alone can then finish'),
    }),
  ),
});

export const finishSso = endpoint({
  id: 'auth.finishSso',
  method: 'POST',
  path: '/auth/sso/finish',
  summary:
    'Sign in with the provider’s answer. After `TWO_STEP_CODE_REQUIRED`, send the same again with `code`',
  access: anyone,
  rateLimit: singleSignOns,
  sessionCookie: true,
  slow: true,
  body: z.object({
    answer: requiredText(16_000).describe('The whole address to which the provider sent the browser back'),
    verifier: requiredText(200),
    code: secondStepCode,
  }),
  output: signedInUser,
});
