import { expect, test } from '@jest/globals';
import { openingsFilled } from './openings';

const day = (month) => `2026-0${month}-01T00:00:00.000Z`;

test.each([
  ['a hire since the job was made', undefined, 'direct_application', 4, 5, 1],
  ['an imported hire from before it', undefined, 'import', 1, 2, 0],
  ['an imported hire without a day', undefined, 'import', 4, 4, 0],
  ['an imported applicant who is hired later', undefined, 'import', 1, 5, 1],
  ['a hire before a reopening', day(6), 'direct_application', 4, 5, 0],
  ['a hire after it', day(6), 'direct_application', 4, 7, 1],
])('%s', (_, reopenedAt, type, applied, hired, filled) => {
  const hire = { createdAt: day(applied), source: { type }, status: { since: day(hired) } };
  expect(openingsFilled({ createdAt: day(3), reopenedAt }, [hire])).toBe(filled);
});
