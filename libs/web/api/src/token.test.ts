import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isUsable, userIdOf } from './token';

const NOW = 1_800_000_000_000;
const tokenOf = (claims) => `header.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.signature`;
const expiringIn = (seconds) => ({ user: { id: 'u1' }, exp: NOW / 1000 + seconds });

test('a token is usable until 30 seconds before it expires', () => {
  expect(isUsable(tokenOf(expiringIn(31)), NOW)).toBe(true);
  expect(isUsable(tokenOf(expiringIn(30)), NOW)).toBe(false);
  expect(isUsable(tokenOf(expiringIn(-1)), NOW)).toBe(false);
});

test.each([
  ['four parts', `${tokenOf(expiringIn(3600))}.more`],
  ['a payload that is not JSON', 'a.b.c'],
  ['a null payload', tokenOf(null)],
  ['no user', tokenOf({ exp: NOW })],
  ['no expiry', tokenOf({ user: { id: 'u1' } })],
])('a token with %s is not usable', (_, token) => {
  expect(isUsable(token, NOW)).toBe(false);
});

test('the user is found whatever else the payload holds', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      (note) => userIdOf(tokenOf({ note, ...expiringIn(60) })) === 'u1',
    ),
    { seed: 1 },
  );
});
