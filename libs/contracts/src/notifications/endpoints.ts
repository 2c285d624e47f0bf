import { z } from 'zod';
import { anyone } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';

export const getReach = endpoint({
  id: 'notifications.getReach',
  method: 'GET',
  path: '/notifications/reach',
  summary: 'Whether mail and links reach people outside this machine',
  access: anyone,
  output: data(
    z.object({
      testInboxUrl: z.string().nullable().describe('Set while mail goes only to a local inbox'),
      linksAreLocal: z.boolean().describe('Whether the public address opens only on this machine'),
    }),
  ),
});
