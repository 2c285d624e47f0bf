import { expect, test } from '@jest/globals';
import { compare, impactRatioOf, rateOf } from './rates';
import { medianOf } from './tally';

const of = (selected, applicants) => ({ selected, applicants });
const near = (value, low, high) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

test('a rate has Wilson’s interval', () => {
  // 12 of 40, with z² = 3.8416. Centre: (12 + 1.9208) / 43.8416 = 0.3175.
  // Reach: 1.96 × √(12 × 28 / 40 + 0.9604) / 43.8416 = 1.96 × 3.0595 / 43.8416 = 0.1368.
  expect(rateOf(of(12, 40))).toEqual(near(0.3, 0.1807, 0.4543));
  // None of 10: up to 3.8416 / 13.8416 = 0.2775. All of 10 mirrors it.
  expect(rateOf(of(0, 10))).toEqual(near(0, 0, 0.2775));
  expect(rateOf(of(10, 10))).toEqual(near(1, 0.7225, 1));
});

test('an impact ratio has Katz’s interval', () => {
  // 30% / 60% = 0.5. Variance: 1/12 − 1/40 + 1/48 − 1/80 = 0.06667, whose root is 0.2582.
  // e^(1.96 × 0.2582) = 1.6588, so from 0.5 / 1.6588 to 0.5 × 1.6588.
  expect(impactRatioOf(of(12, 40), of(48, 80))).toEqual(near(0.5, 0.3014, 0.8294));
  // With half a person: 5% / 50% = 0.1. Variance: 2 − 1/10 + 1/10 − 1/20 = 1.95. e^(1.96 × 1.3964) = 15.441.
  expect(impactRatioOf(of(0, 10), of(10, 20))).toEqual(near(0, 0, 1.5441));
});

test('groups are compared with the highest rate, and flagged below four-fifths', () => {
  // 30%, 60%, 48% and 47%, each over 60%.
  expect(compare([of(12, 40), of(48, 80), of(48, 100), of(47, 100)])).toMatchObject([
    { impactRatio: { value: 0.5 }, isBelowFourFifths: true, isHighest: false },
    { impactRatio: { value: 1 }, isBelowFourFifths: false, isHighest: true },
    { impactRatio: { value: expect.closeTo(0.8) }, isBelowFourFifths: false },
    { impactRatio: { value: expect.closeTo(0.783) }, isBelowFourFifths: true },
  ]);
});

test('a group under 2% keeps its rate, has no ratio and sets no standard', () => {
  // Of 500, 9 are 1.8% and 10 are 2%.
  expect(compare([of(9, 9), of(2, 10), of(241, 481)])).toMatchObject([
    { rate: { value: 1 }, isUnderTwoPercent: true, impactRatio: null, isHighest: false },
    { isUnderTwoPercent: false, isBelowFourFifths: true },
    { isHighest: true },
  ]);
});

test.each([[[of(0, 20), of(0, 30)]], [[of(5, 20)]]])(
  'there is no ratio with nothing to compare: %j',
  (groups) => {
    for (const figures of compare(groups))
      expect(figures).toMatchObject({ impactRatio: null, isBelowFourFifths: false, isHighest: false });
  },
);

test('the median is the middle score, or halfway between the middle two', () => {
  const median = (scores) => medianOf({ places: {}, scores });
  // 9.5, 40, 40, 70, 100, and then the same with another 100.
  expect(median({ 1000: 1, 400: 2, 95: 1, 700: 1 })).toBe(400);
  expect(median({ 1000: 2, 400: 2, 95: 1, 700: 1 })).toBe(550);
  expect(median({})).toBeNull();
});
