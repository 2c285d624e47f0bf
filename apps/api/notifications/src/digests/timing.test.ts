import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { nextDigestAt, nextPromptAt } from './timing';

const HOUR_MS = 3_600_000;

test('a digest is due at the next 08:00 of the member’s clock, in any zone', () => {
  const times = fc.date({ min: new Date('2024-01-01'), max: new Date('2032-01-01'), noInvalidDate: true });
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  fc.assert(
    fc.property(times, zones, fc.constantFrom('daily', 'weekly'), (now, timezone, frequency) => {
      const choices = { email: { frequency }, preferences: { timezone } };
      const due = nextDigestAt(choices, now);
      const clock = due.toLocaleString('en-GB', {
        timeZone: timezone,
        weekday: 'short',
        hour: '2-digit',
        minute: '2-digit',
      });
      expect(clock).toMatch(frequency === 'weekly' ? /^Mon.* 08:00$/ : / 08:00$/);
      const hours = frequency === 'weekly' ? 168 : 24;
      expect(due - now).toBeGreaterThan(0);
      expect(due - now).toBeLessThanOrEqual((hours + 2) * HOUR_MS);
      expect(nextDigestAt(choices, due) - due).toBeGreaterThanOrEqual((hours - 2) * HOUR_MS);
    }),
    { seed: 8 },
  );
});

test('prompt news waits for quiet, but not for ever, and slows down after a busy hour', () => {
  const at = (seconds) => new Date(seconds * 1000);
  const waiting = (count, last) => ({ count, firstAt: at(0), lastAt: at(last) });
  expect(nextPromptAt(waiting(1, 0), [])).toEqual(at(2));
  expect(nextPromptAt(waiting(5000, 100), [])).toEqual(at(120));
  expect(nextPromptAt(waiting(5000, 9000), [])).toEqual(at(600));
  expect(nextPromptAt(waiting(1, 0), [-60, -50, -40, -30, -20, -10].map(at))).toEqual(at(590));
  expect(nextPromptAt(waiting(1, 0), [-4000, -50, -40, -30, -20, -10].map(at))).toEqual(at(2));
});
