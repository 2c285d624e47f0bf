import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { facts } from './copies/html';
import { fateOf } from './fate';
import { identitiesOf } from './identities';
import { addDays, addMonths } from './months';

const SEEDED = { seed: 17, numRuns: 500 };
const NOW = new Date('2027-03-31T10:00:00Z');
const daysAgo = (most: number) => fc.integer({ min: 0, max: most }).map((days) => addDays(NOW, -days));
const standings = fc.record({
  lastActiveAt: daysAgo(2000),
  isHired: fc.boolean(),
  canRenew: fc.boolean(),
  askedAt: fc.option(daysAgo(90), { nil: undefined }),
  isOwed: fc.boolean(),
  isHeld: fc.boolean(),
});
const policies = fc.record({
  applicationMonths: fc.integer({ min: 1, max: 48 }),
  communicationMonths: fc.constant(12),
  analyticsMonths: fc.constant(36),
  keepsHired: fc.boolean(),
  asksToRenew: fc.boolean(),
});

test.each([
  ['2027-01-31', 1, '2027-02-28'],
  ['2028-01-31', 1, '2028-02-29'],
  ['2027-03-31', -1, '2027-02-28'],
  ['2026-11-30', 3, '2027-02-28'],
  ['2028-02-29', -24, '2026-02-28'],
  ['2026-12-15', 1, '2027-01-15'],
])('%s and %i months is %s', (from, months, to) => {
  expect(addMonths(new Date(from), months)).toEqual(new Date(to));
});

test('nobody is erased within the period, under a hold, while owed an answer, or without their 30 days', () => {
  fc.assert(
    fc.property(standings, policies, (standing, terms) => {
      if (fateOf(standing, terms, NOW).verdict !== 'erase') return;
      expect(+addMonths(standing.lastActiveAt, terms.applicationMonths)).toBeLessThanOrEqual(+NOW);
      expect(standing.isHeld || standing.isOwed || (standing.isHired && terms.keepsHired)).toBe(false);
      if (!terms.asksToRenew || !standing.canRenew) return;
      expect(Number(standing.askedAt)).toBeGreaterThan(+standing.lastActiveAt);
      expect(Number(standing.askedAt)).toBeLessThanOrEqual(+addDays(NOW, -30));
    }),
    SEEDED,
  );
});

test('day by day, everyone else is asked at most once and erased on the day that was foretold', () => {
  fc.assert(
    fc.property(daysAgo(400), fc.boolean(), policies, (lastActiveAt, canRenew, given) => {
      const terms = { ...given, applicationMonths: (given.applicationMonths % 14) + 1 };
      const standing = { lastActiveAt, canRenew, isHired: false, isOwed: false, isHeld: false };
      const foretold = Math.max(Number(fateOf(standing, terms, NOW).erasesAt), +NOW);
      const asked: Date[] = [];
      let day = NOW;
      for (; ; day = addDays(day, 1)) {
        const { verdict } = fateOf({ ...standing, askedAt: asked[0] }, terms, day);
        if (verdict === 'erase') break;
        if (verdict === 'ask') asked.push(day);
      }
      expect([+day, asked.length]).toEqual([foretold, Number(canRenew && terms.asksToRenew)]);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('a person is recognised however a file spells them, and a namesake is not', () => {
  const erased = identitiesOf({
    firstName: 'José',
    lastName: 'Núñez',
    email: 'jn@example.com',
    phone: '+1 312 555 0142',
  });
  const isRecognised = (row) => identitiesOf(row).some((identity) => erased.includes(identity));
  expect(isRecognised({ email: ' JN@Example.com ' })).toBe(true);
  expect(isRecognised({ firstName: 'NUNEZ', lastName: 'Jose', phone: '(312) 555-0142' })).toBe(true);
  expect(isRecognised({ firstName: 'José', lastName: 'Núñez', email: 'other@example.com' })).toBe(false);
  expect(isRecognised({ firstName: 'Ana', lastName: 'Núñez', phone: '312 555 0142' })).toBe(false);
  expect(identitiesOf({ firstName: 'José', lastName: 'Núñez' })).toEqual(
    identitiesOf({ firstName: 'jose nunez' }),
  );
  expect(identitiesOf({})).toEqual([]);
});

test('text stays text in the page of a copy', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'<>&"\'a/'), minLength: 1 }), (text) => {
      const { source } = facts([text, text]) as { source: string };
      expect(source).toMatch(/^<dl><dt>[^<>"']*<\/dt><dd dir="auto">[^<>"']*<\/dd><\/dl>$/);
    }),
    SEEDED,
  );
});
