import { mayConnect } from '@muster/server/outbound';
import { allowedFor } from './requests';

test.each([
  ['http://localhost:3001', 'localhost', '127.0.0.1'],
  ['https://muster.internal', 'muster.internal', '10.0.0.5'],
  ['http://192.168.1.20:3001', '192.168.1.20', '192.168.1.20'],
  ['http://[::1]:3001', '::1', '::1'],
])('at %s, only the company’s own delivery address is exempt from the guard', (origin, host, address) => {
  const own = `${origin}/api/indeed/applications/token`;
  const reaches = (url) => mayConnect(host, address, allowedFor(url, own, []));
  expect(reaches(own)).toBe(true);
  expect([origin, `${own}2`, `${own}/../../../auth/login`].filter(reaches)).toEqual([]);
});
