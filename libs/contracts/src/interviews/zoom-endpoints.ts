import { z } from 'zod';
import { admins, members } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, emailAddress, requiredText } from '../core/fields';
import { VIDEO_FAILURES } from '../plain';

const status = data(
  z
    .object({
      isConnected: z.boolean(),
      failure: z.enum(VIDEO_FAILURES).optional().describe('Why Muster could not sign in when it last tried'),
      account: z
        .object({ accountId: z.string(), clientId: z.string(), fallbackHost: z.string().optional() })
        .optional()
        .describe('For admins. The secret is never shown'),
    })
    .meta({ id: 'ZoomStatus' }),
);

export const get = endpoint({
  id: 'interviews.getZoom',
  method: 'GET',
  path: '/interviews/zoom',
  summary: 'Whether the company’s Zoom account is connected',
  access: members,
  output: status,
});

export const save = endpoint({
  id: 'interviews.saveZoom',
  method: 'PUT',
  path: '/interviews/zoom',
  summary: 'Store the credentials of a Server-to-Server OAuth app, and try to sign in with them',
  access: admins,
  body: z.object({
    accountId: requiredText(200),
    clientId: requiredText(200),
    clientSecret: blankable(requiredText(200)).describe('Left out, the stored one stays'),
    fallbackHost: blankable(emailAddress()).describe('The Zoom user who hosts when no interviewer can'),
  }),
  output: status,
});

export const remove = endpoint({
  id: 'interviews.removeZoom',
  method: 'DELETE',
  path: '/interviews/zoom',
  summary: 'Forget the credentials. Meetings that exist keep their links',
  access: admins,
  output: status,
});
