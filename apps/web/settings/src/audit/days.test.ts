import { expect, test } from '@jest/globals';
import { instantsOf, validDay } from './days';

test('a range includes its whole last day in the viewer’s zone, also when the clocks change on it', () => {
  expect(instantsOf('2026-03-29', '2026-03-29', 'Europe/Berlin')).toEqual({
    from: '2026-03-28T23:00:00Z',
    to: '2026-03-29T22:00:00Z',
  });
});

test('a day whose midnight is skipped starts at one o’clock', () => {
  expect(instantsOf('2026-09-06', undefined, 'America/Santiago').from).toBe('2026-09-06T04:00:00Z');
});

test.each(['2026-02-30', '0002-01-01', '2026-1-1', 'yesterday', '', null])('%s is no day', (text) => {
  expect(validDay(text)).toBeUndefined();
});
