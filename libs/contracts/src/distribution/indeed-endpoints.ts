import { z } from 'zod';
import { admins } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, text } from '../core/fields';
import { indeedIntegration, indeedSettings } from './indeed';

const changed = z.object({ message: z.string(), data: indeedIntegration });

const MISSING = 'Missing required OAuth parameters';
const required = z.string(MISSING).min(1, MISSING).max(2000);
const returned = z.object({
  code: required,
  state: required,
  employer: blankable(text(200)).describe('The one that was chosen at Indeed'),
});

export const get = endpoint({
  id: 'jobs.getIndeed',
  method: 'GET',
  path: '/indeed/settings',
  summary: 'The connection to Indeed, its settings, and how its postings stand',
  access: admins,
  output: data(
    indeedIntegration.extend({
      redirectUrl: z.string().describe('To register with the Indeed app'),
      postings: z.object({
        held: z.int().describe('Jobs that Indeed has taken'),
        failed: z.int(),
        nextUpdateAt: z.iso.datetime().optional().describe('When the next waiting change is sent'),
      }),
    }),
  ),
});

export const saveSettings = endpoint({
  id: 'jobs.saveIndeedSettings',
  method: 'PUT',
  path: '/indeed/settings',
  summary: 'Merge the given settings. Other fields are ignored',
  access: admins,
  body: indeedSettings.partial(),
  output: changed,
});

export const authUrl = endpoint({
  id: 'jobs.getIndeedAuthUrl',
  method: 'GET',
  path: '/indeed/auth-url',
  summary: 'Where to send the browser to connect an Indeed account. It serves this user once, for 15 minutes',
  access: admins,
  output: z.object({ url: z.string() }),
});

export const complete = endpoint({
  id: 'jobs.completeIndeedAuth',
  method: 'POST',
  path: '/indeed/callback',
  summary: 'Connect the account with what Indeed sent to `/oauth/callback`',
  access: admins,
  body: returned,
  output: changed,
});

export const completeByQuery = endpoint({
  id: 'jobs.completeIndeedAuthByQuery',
  method: 'GET',
  path: '/indeed/callback',
  summary: 'The same as `POST /indeed/callback`',
  access: admins,
  query: returned,
  output: changed,
});

export const refreshToken = endpoint({
  id: 'jobs.refreshIndeedToken',
  method: 'POST',
  path: '/indeed/refresh-token',
  summary: 'Renew the account’s token now',
  access: admins,
  slow: true,
  output: changed,
});

export const disconnect = endpoint({
  id: 'jobs.disconnectIndeed',
  method: 'POST',
  path: '/indeed/disconnect',
  summary: 'Forget the account’s tokens, and expire the jobs that were pushed',
  access: admins,
  output: changed,
});

export const sync = endpoint({
  id: 'jobs.syncIndeed',
  method: 'POST',
  path: '/indeed/sync',
  summary: 'Start sending every job that should be on Indeed again',
  access: admins,
  output: changed,
});
