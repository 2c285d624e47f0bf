import { z } from 'zod';
import {
  blankable,
  emailAddress,
  id,
  instant,
  numeric,
  prose,
  requiredText,
  text,
  textList,
  webLink,
} from '../core/fields';
import { PASSWORD_RULES, ROLES } from '../plain';
import { regionalPreferences } from './preferences';

export const password = z.string().min(1, 'This field is required').max(256);

export const secondStepCode = blankable(text(100)).describe(
  'With two-step sign-in on: the code from the authenticator app, or a recovery code',
);

export const newPassword = PASSWORD_RULES.reduce(
  (schema, { pattern, message }) => schema.regex(pattern, message),
  z.string().max(256),
);

export const user = z
  .object({
    _id: id,
    firstName: z.string(),
    lastName: z.string(),
    email: z.string(),
    emailVerified: z.boolean(),
    avatar: z.string().nullable().describe('Its address'),
    title: z.string(),
    phone: z.string(),
    phoneNumber: z.string().describe('The same as `phone`'),
    location: z.string(),
    department: z.string(),
    yearsOfExperience: z.int().nullable(),
    skills: z.array(z.string()),
    bio: z.string(),
    linkedin: z.string(),
    github: z.string(),
    companyId: id.nullable(),
    company: id.nullable().describe('The same as `companyId`'),
    role: z.enum(ROLES).nullable(),
  })
  .meta({ id: 'User' });
export type User = z.output<typeof user>;

export const signedInUser = z.object({
  token: z.string().describe('Lasts an hour. Send it as `Authorization: Bearer` or as `x-auth-token`'),
  user,
});

export const newAccount = z.object({
  firstName: requiredText(100),
  lastName: requiredText(100),
  password: newPassword,
  title: blankable(text(100)),
  preferences: regionalPreferences.partial().optional().describe('As the browser has them'),
});

export const profileChanges = z
  .object({
    firstName: requiredText(100),
    lastName: requiredText(100),
    email: emailAddress(),
    currentPassword: password.describe('Needed when `email` differs from the present address'),
    title: text(100),
    phone: text(40),
    phoneNumber: text(40),
    location: text(200),
    department: text(100),
    yearsOfExperience: z.union([
      z.null(),
      z.literal('').transform(() => null),
      numeric(z.int().min(0).max(80)),
    ]),
    skills: textList(100),
    bio: prose(2000),
    linkedin: webLink,
    github: webLink,
  })
  .partial();

export const signedInDevice = z.object({
  _id: id,
  browser: z.string().describe('Empty where it is not recognised, like `system`'),
  system: z.string(),
  address: z.string().describe('Its IP address when it was last seen'),
  signedInAt: instant,
  lastSeenAt: instant.describe('To within an hour'),
  current: z.boolean(),
});
export type SignedInDevice = z.output<typeof signedInDevice>;
