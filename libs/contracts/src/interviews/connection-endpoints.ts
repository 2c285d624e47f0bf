import { z } from 'zod';
import { membersInPerson } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, id, instant, pathId, requiredText, text } from '../core/fields';
import { CALENDAR_FAILURES } from '../plain';

const params = z.object({ connectionId: pathId });
const rateLimit = { counter: 'calendar checks', requests: 100, perMinutes: 15 };

const address = requiredText(2000)
  .overwrite((url) => url.replace(/^<(.*)>$/, '$1').replace(/^webcals?:\/\//i, 'https://'))
  .overwrite((url) => (url === '' || url.includes('://') ? url : `https://${url}`))
  .refine(
    (url) => /^https?:/i.test(url) && URL.canParse(url),
    'Expected an address that starts with https://, webcal:// or http://',
  );
const password = z.string().min(1, 'This field is required').max(500);
const name = text(100).optional().describe('Left empty, the server’s host name');

const connection = z
  .object({
    _id: id,
    kind: z.enum(['ics', 'caldav']),
    name: z.string(),
    host: z.string().describe('The rest of the address is never shown, nor is a password'),
    username: z.string().optional(),
    calendars: z
      .array(z.object({ id: z.string(), name: z.string(), isIgnored: z.boolean() }))
      .describe('Those found in a CalDAV account'),
    readAt: instant.describe('When the copy of its busy times was made'),
    failure: z
      .object({ code: z.enum(CALENDAR_FAILURES), message: z.string(), detail: z.string().optional() })
      .optional()
      .describe('Why the last reading failed, or left something out'),
  })
  .meta({ id: 'CalendarConnection' });

export const list = endpoint({
  id: 'interviews.listConnections',
  method: 'GET',
  path: '/interviews/me/calendars',
  summary: 'The calendars from which your busy times are read',
  access: membersInPerson,
  output: data(z.array(connection)),
});

export const connect = endpoint({
  id: 'interviews.connectCalendar',
  method: 'POST',
  path: '/interviews/me/calendars',
  summary:
    'Connect a secret ICS address or a CalDAV account. One that cannot be read is refused with its cause',
  access: membersInPerson,
  body: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('ics'), name, url: address }),
    z.object({ kind: z.literal('caldav'), name, url: address, username: requiredText(254), password }),
  ]),
  output: data(connection),
  status: 201,
  slow: true,
  rateLimit,
});

export const update = endpoint({
  id: 'interviews.updateConnection',
  method: 'PUT',
  path: '/interviews/me/calendars/:connectionId',
  summary: 'Change a connection, and read it again. What is left out stays',
  access: membersInPerson,
  params,
  body: z.object({
    name,
    url: blankable(address).describe('For an ICS connection'),
    password: blankable(password).describe('For a CalDAV account'),
    ignored: z.array(text(64)).max(100).optional().describe('The ids of calendars that do not make you busy'),
  }),
  output: data(connection),
  slow: true,
  rateLimit,
});

export const check = endpoint({
  id: 'interviews.checkConnection',
  method: 'POST',
  path: '/interviews/me/calendars/:connectionId/check',
  summary: 'Read a calendar again now. A failure is in the answer',
  access: membersInPerson,
  params,
  output: data(connection),
  slow: true,
  rateLimit,
});

export const disconnect = endpoint({
  id: 'interviews.disconnectCalendar',
  method: 'DELETE',
  path: '/interviews/me/calendars/:connectionId',
  summary: 'Forget a connection, with its secret and its busy times',
  access: membersInPerson,
  params,
  output: z.object({}),
});
