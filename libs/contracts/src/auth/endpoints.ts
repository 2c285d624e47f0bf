import { z } from 'zod';
import { anyone, members, signedIn } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, companyParams, emailAddress, requiredText, text } from '../core/fields';
import { company, newCompany, newPassword, profileChanges, user } from './schemas';

const token = z.string().describe('Lasts an hour. Send it as `Authorization: Bearer` or as `x-auth-token`');
const signedInUser = z.object({ token, user });

export const register = endpoint({
  id: 'auth.register',
  method: 'POST',
  path: '/auth/register',
  summary: 'Create an account and sign in',
  access: anyone,
  rateLimit: { counter: 'sign-ups', requests: 120, perMinutes: 60 },
  sessionCookie: true,
  body: z.object({
    firstName: requiredText(100),
    lastName: requiredText(100),
    email: emailAddress(),
    password: newPassword,
    title: blankable(text(100)),
  }),
  status: 201,
  output: signedInUser,
});

export const login = endpoint({
  id: 'auth.login',
  method: 'POST',
  path: '/auth/login',
  summary: 'Sign in',
  access: anyone,
  rateLimit: { counter: 'sign-ins', requests: 60, perMinutes: 5 },
  sessionCookie: true,
  body: z.object({ email: requiredText(254).toLowerCase(), password: z.string().min(1).max(256) }),
  output: signedInUser,
});

export const renew = endpoint({
  id: 'auth.renew',
  method: 'POST',
  path: '/auth/renew',
  summary: 'Exchange the session cookie for a new token',
  access: anyone,
  sessionCookie: true,
  output: z.object({ token }),
});

export const logout = endpoint({
  id: 'auth.logout',
  method: 'POST',
  path: '/auth/logout',
  summary: 'End this session at once',
  access: signedIn,
  sessionCookie: true,
  output: acknowledgement,
});

export const me = endpoint({
  id: 'auth.me',
  method: 'GET',
  path: '/auth/me',
  summary: 'The signed-in user and their company',
  access: signedIn,
  output: z.object({ user, data: user.extend({ company: company.nullable() }) }),
});

export const updateProfile = endpoint({
  id: 'auth.updateProfile',
  method: 'PUT',
  path: '/auth/profile',
  summary: 'Change the given fields of one’s own profile',
  access: signedIn,
  body: profileChanges,
  output: z.object({ message: z.string(), user, data: user }),
});

export const createCompany = endpoint({
  id: 'auth.createCompany',
  method: 'POST',
  path: '/companies',
  summary: 'Create a company and become its admin',
  access: signedIn,
  body: newCompany,
  status: 201,
  output: z.object({ message: z.string(), data: company }),
});

export const getCompany = endpoint({
  id: 'auth.getCompany',
  method: 'GET',
  path: '/companies/:companyId',
  summary: 'The company and its settings',
  access: members,
  params: companyParams,
  output: data(company),
});
