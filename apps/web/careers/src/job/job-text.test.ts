import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { createTranslate } from '../shared/translate';
import { describePay } from './job-text';

const strings = JSON.parse(readFileSync(new URL('../locales/en.json', import.meta.url), 'utf8'));
const t = createTranslate({ code: 'en', strings });

test.each([
  [{ min: 90_000, max: 120_000 }, '$90,000 – $120,000 a year'],
  [{ min: 18.5, max: 22, type: 'hourly', currency: 'EUR' }, '€18.50 – €22.00 an hour'],
  [{ min: 4000, max: 4000, type: 'monthly' }, '$4,000 a month'],
  [{ min: 500, type: 'daily' }, 'From $500 a day'],
  [{ min: 0, max: 900, type: 'weekly' }, 'Up to $900 a week'],
  [{}, ''],
  [{ min: 1, max: 2, showSalary: false }, ''],
])('the pay %j reads %j', (salary, text) => {
  const job = { salary: { currency: 'USD', type: 'annual', showSalary: true, ...salary } };
  expect(describePay(job, 'en', t)).toBe(text);
});
