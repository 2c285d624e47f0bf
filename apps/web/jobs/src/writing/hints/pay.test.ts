import { expect, test } from '@jest/globals';
import { COMPANY_SIZES } from '@muster/contracts/plain';
import fc from 'fast-check';
import { payHints } from './pay';

const hints = (location, size, job = {}, text = '') =>
  payHints({ location, ...job }, text, size).map(({ gap, states }) => `${gap}: ${states.join(', ')}`);

test.each([
  [{ state: 'co' }, '1-10', ['missing: Colorado', 'benefits: Colorado']],
  [{ state: ' N.Y. ', country: 'U.S.A.' }, '1-10', ['missing: New York']],
  [{ state: 'California' }, '1-10', []],
  [{ city: 'Fresno, CA' }, '11-50', ['missing: California']],
  [{ state: 'Washington, D.C.' }, '1000+', ['missing: Washington, DC']],
  [{ state: 'TX' }, '1000+', []],
  [{ state: 'WA', country: 'Australia' }, '1000+', []],
  [
    { type: 'remote', state: 'TX' },
    '1-10',
    ['missing: Colorado, New Jersey, New York', 'benefits: Colorado, New Jersey'],
  ],
])('%j with %s staff', (location, size, expected) => {
  expect(hints(location, size)).toEqual(expected);
});

test('a range must be whole and visible, in its fields or in the text', () => {
  const inBoston = (salary, text?) => hints({ state: 'MA' }, '51-200', { salary }, text);
  expect(inBoston({ min: '', max: null })).toEqual(['missing: Massachusetts']);
  expect(inBoston({ min: '20' })).toEqual(['open-ended: Massachusetts']);
  expect(inBoston({ min: 20, max: 25, showSalary: false })).toEqual(['hidden: Massachusetts']);
  expect(inBoston({}, 'We pay $20.50–$25 an hour')).toEqual([]);
});

test('a job that shows its pay and benefits gets no hint anywhere', () => {
  const location = fc.record({
    state: fc.constantFrom('CO', 'NJ', 'WA', 'Illinois', 'DC', ''),
    type: fc.constantFrom('remote', 'onsite', 'hybrid'),
  });
  const job = { salary: { min: 20, max: 20 }, benefits: ['Dental'] };
  const holds = (where, size) => hints(where, size, job).length === 0;
  fc.assert(fc.property(location, fc.constantFrom(...COMPANY_SIZES), holds), { seed: 1 });
});
