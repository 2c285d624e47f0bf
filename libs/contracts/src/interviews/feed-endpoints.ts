import { z } from 'zod';
import { anyone, membersInPerson } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { tokenParams } from '../core/fields';

const feed = data(z.object({ url: z.string().nullable().describe('Null while the feed is off') }));

export const get = endpoint({
  id: 'interviews.getFeed',
  method: 'GET',
  path: '/interviews/me/feed',
  summary: 'The private address of the feed of your interviews',
  access: membersInPerson,
  output: feed,
});

export const renew = endpoint({
  id: 'interviews.renewFeed',
  method: 'POST',
  path: '/interviews/me/feed',
  summary: 'Give your feed a new address. An earlier one stops working',
  access: membersInPerson,
  output: feed,
});

export const revoke = endpoint({
  id: 'interviews.revokeFeed',
  method: 'DELETE',
  path: '/interviews/me/feed',
  summary: 'Switch your feed off',
  access: membersInPerson,
  output: feed,
});

export const read = endpoint({
  id: 'interviews.readFeed',
  method: 'GET',
  path: '/interviews/feeds/:token/interviews.ics',
  summary: 'A member’s interviews as iCalendar, for whoever has the address',
  access: anyone,
  params: tokenParams,
  produces: 'text/calendar',
  output: z.string(),
});
