import { z } from 'zod';
import { idRange } from '../core/answers';
import { internalCall } from '../core/endpoint';
import { id, instant, signature } from '../core/fields';
import { AUDIT_ACTIONS, LANGUAGES, OWED_STEPS } from '../plain';
import { company } from './company';
import { preferences, regionalPreferences } from './preferences';
import { role } from './team';
import { newPassword, user } from './user';

const caller = z.object({ userId: id, sessionId: id, companyId: id.nullable(), role: role.nullable() });

export const resolveSession = internalCall({
  id: 'auth.resolveSession',
  input: z.object({ sessionId: id }),
  output: caller.extend({ owes: z.enum(OWED_STEPS).optional() }).nullable(),
});

/** It also notes that the key was used. */
export const resolveApiKey = internalCall({
  id: 'auth.resolveApiKey',
  input: z.object({ digest: z.string() }),
  output: caller.extend({ apiKey: z.object({ name: z.string(), expiresAt: instant.nullable() }) }).nullable(),
});

const idempotentAttempt = z.object({ id: z.string(), attempt: z.string() });

/** `claimed` goes to one attempt only, which must then settle the request. */
export const claimRequest = internalCall({
  id: 'auth.claimRequest',
  input: idempotentAttempt.extend({ fingerprint: z.string() }),
  output: z.discriminatedUnion('state', [
    z.object({ state: z.enum(['claimed', 'running', 'different', 'unknown', 'erased']) }),
    z.object({ state: z.literal('answered'), sealedAnswer: z.string() }),
  ]),
});

/** `undone` frees the key for another attempt. */
export const settleRequest = internalCall({
  id: 'auth.settleRequest',
  input: idempotentAttempt.extend({
    state: z.enum(['answered', 'undone', 'unknown']),
    sealedAnswer: z.string().optional(),
  }),
  output: z.object({}),
});

/** The company of the current request or event. */
export const currentCompany = internalCall({
  id: 'auth.currentCompany',
  input: z.object({}),
  output: company,
});

export const findMember = internalCall({
  id: 'auth.findMember',
  input: z.object({ userId: id }),
  output: user.extend({ preferences: regionalPreferences }).nullable(),
});

const accountNotice = z.object({
  kind: z.enum([
    'verify-email',
    'reset-password',
    'password-changed',
    'email-changed',
    'two-step-on',
    'two-step-off',
    'two-step-reset',
    'recovery-codes-renewed',
    'recovery-code-used',
    'codes-guessed',
    'sso-linked',
    'provider-changed',
    'api-key-created',
  ]),
  to: user.pick({ firstName: true, lastName: true, email: true }),
  language: z.enum(LANGUAGES),
  link: z.string().optional(),
  newEmail: z.string().optional(),
});
export type AccountNotice = z.output<typeof accountNotice>;

/** Null once it has been used or has expired. */
export const findNotice = internalCall({
  id: 'auth.findNotice',
  input: z.object({ noticeId: id }),
  output: accountNotice.nullable(),
});

const invitationMail = z.object({
  email: z.string(),
  role,
  invitedBy: z.string(),
  companyName: z.string(),
  language: z.enum(LANGUAGES),
  link: z.string(),
});
export type InvitationMail = z.output<typeof invitationMail>;

export const findInvitation = internalCall({
  id: 'auth.findInvitation',
  input: z.object({ invitationId: id }),
  output: invitationMail.nullable(),
});

export const listMembers = internalCall({
  id: 'auth.listMemberRoles',
  input: z.object({}),
  output: z.array(signature.extend({ role })),
});

const subscriber = user
  .pick({ _id: true, firstName: true, lastName: true, email: true, phone: true })
  .extend({ role, choices: preferences.pick({ notifications: true, email: true, preferences: true }) });
export type Subscriber = z.output<typeof subscriber>;

/** The members, or one of them, with how each wants to be told of things. */
export const listSubscribers = internalCall({
  id: 'auth.listSubscribers',
  input: z.object({ userId: id.optional() }),
  output: z.array(subscriber),
});

/** For an act in another service. Ask it before the act holds, so that none goes unrecorded. */
export const recordAct = internalCall({
  id: 'auth.recordAct',
  input: z.object({
    action: z.enum(AUDIT_ACTIONS),
    userId: id,
    address: z.string(),
    subject: z.string().optional(),
  }),
  output: z.object({}),
});

export const hasVerifiedAdmin = internalCall({
  id: 'auth.hasVerifiedAdmin',
  input: z.object({}),
  output: z.boolean(),
});

export const isMemberAddress = internalCall({
  id: 'auth.isMemberAddress',
  input: z.object({ email: z.string() }),
  output: z.boolean(),
});

/** Its id, if this Muster serves exactly one company. */
export const soleCompany = internalCall({
  id: 'auth.soleCompany',
  input: z.object({}),
  output: id.nullable(),
});

export const memberIds = internalCall({ id: 'auth.memberIds', input: z.object({}), output: z.array(id) });

export const companyIds = internalCall({ id: 'auth.companyIds', input: idRange, output: z.array(id) });

/** For the operator, who proves nothing but access to NATS. Null if the address has no account. */
export const setPassword = internalCall({
  id: 'auth.setPassword',
  input: z.object({
    email: z.string().trim().toLowerCase(),
    password: newPassword,
    removesTwoStep: z.boolean().optional(),
  }),
  output: z
    .object({ sessionsEnded: z.int(), isLockoutLifted: z.boolean(), hadTwoStep: z.boolean() })
    .nullable(),
  patient: true,
});
