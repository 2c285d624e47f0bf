import { expect, test } from '@jest/globals';
import { appCode } from '@muster/testing';
import fc from 'fast-check';
import { judge, newRecoveryCodes, recoveryDigestOf, stepOf, uriOf } from './codes';

const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
const NOW = new Date(1_111_111_109_000);
const fresh = {
  since: NOW,
  sealedSecret: '',
  lastStep: 0,
  recoveryDigests: [],
  failures: 0,
  lockedUntil: null,
};
const attempt = (state, code, now = NOW) => judge(state, code, () => SECRET, now);

test.each([
  [59, '287082'],
  [1_111_111_109, '081804'],
  [2_000_000_000, '279037'],
])('RFC 6238’s code at %i s is taken', (seconds, code) => {
  expect(stepOf(code, SECRET, new Date(seconds * 1000))).toBe(Math.floor(seconds / 30));
});

test.each(['081 804', ' 081-804\n', '０８１８０４', '081\u00a0804\u200e'])(
  '%j is read as it was meant',
  (code) => {
    expect(attempt(fresh, code).outcome).toBe('app');
  },
);

test('a code counts within a half-minute of now, and only if it is later than the last one taken', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 4 }), (offsets) => {
      let state = fresh;
      let last = -Infinity;
      for (const offset of offsets) {
        const { outcome, next } = attempt(state, appCode(SECRET, offset, NOW.getTime()));
        expect(outcome).toBe(Math.abs(offset) <= 1 && offset > last ? 'app' : 'wrong');
        if (outcome === 'app') last = offset;
        state = next;
      }
    }),
    { seed: 1 },
  );
});

test('someone who guesses without a pause gets 33 tries on the first day', () => {
  let state = fresh;
  for (let minute = 0; minute < 24 * 60;) {
    const { outcome, next } = attempt(state, 'wrong', new Date(NOW.getTime() + minute * 60_000));
    state = next;
    if (outcome === 'locked') minute += 1;
  }
  expect(state.failures).toBe(33);
});

test('a recovery code works once, in any case, and through a lock', () => {
  const codes = newRecoveryCodes().with(3, 'lo2l-abcd-efgh-ijkl');
  const locked = {
    ...fresh,
    recoveryDigests: codes.map(recoveryDigestOf),
    failures: 9,
    lockedUntil: new Date(2e12),
  };
  expect(attempt(locked, '081804').outcome).toBe('locked');
  const { outcome, next } = attempt(locked, codes[3].replaceAll('l', '1').toUpperCase().replaceAll('-', ' '));
  expect([outcome, next.recoveryDigests.length, next.lockedUntil]).toEqual(['recovery', 9, null]);
  expect(attempt(next, codes[3]).outcome).toBe('wrong');
});

test('an address stays text in the QR code', () => {
  const uri = new URL(uriOf(SECRET, 'a?secret=b&c#@example.com'));
  expect(decodeURIComponent(uri.pathname)).toBe('/Muster:a?secret=b&c#@example.com');
  expect(uri.searchParams.getAll('secret')).toEqual([SECRET]);
});
