import { expect, test } from '@jest/globals';
import { OPERATORS } from '@muster/contracts';
import fc from 'fast-check';
import { awaitsOneOf, holds, meets } from './conditions';
import { stepsOf } from './plan';

const options = { seed: 8, numRuns: 300 };
const word = fc.stringMatching(/^[a-z]{1,8}$/);
const anyText = fc.oneof(word, fc.string({ unit: 'grapheme' }), fc.integer().map(String));
const anyFact = fc.record({ items: fc.array(anyText), text: fc.option(anyText, { nil: undefined }) });
const is = (fact, operator, value?) => holds({ operator, value }, fact);

test('each negative operator is the exact opposite of its positive, and what equals also contains', () => {
  fc.assert(
    fc.property(anyFact, anyText, (fact, value) => {
      for (const operator of ['equals', 'contains', 'exists'])
        expect(is(fact, `not_${operator}`, value)).toBe(!is(fact, operator, value));
      if (is(fact, 'equals', value))
        expect([is(fact, 'contains', value), is(fact, 'exists')]).toEqual([true, true]);
    }),
    options,
  );
});

test('numbers and dates compare by value, whether the condition holds a number or its digits', () => {
  const order = (fact, value) =>
    ['less_than', 'equals', 'greater_than'].map((operator) => is(fact, operator, value));
  const number = fc.integer({ min: -300, max: 300 }).map((quarters) => quarters / 4);
  const day = (days) => new Date(days * 4 * 86_400_000).toISOString().slice(0, 10);
  fc.assert(
    fc.property(number, number, (has, wanted) => {
      const expected = [has < wanted, has === wanted, has > wanted];
      expect(order({ items: [String(has)] }, wanted)).toEqual(expected);
      expect(order({ items: [], text: String(has) }, wanted.toFixed(2))).toEqual(expected);
      expect(order({ items: [], text: day(has) }, day(wanted))).toEqual(expected);
      expect(order({ items: [], text: day(has) }, wanted)).toEqual([false, false, false]);
    }),
    options,
  );
});

test('text matches in part, an item only whole, and neither by case or accent', () => {
  fc.assert(
    fc.property(word, word, (part, rest) => {
      const loud = part.toUpperCase().replaceAll('E', 'É');
      expect(is({ items: [], text: rest + part + rest }, 'contains', loud)).toBe(true);
      expect(is({ items: [], text: part + rest }, 'equals', loud)).toBe(false);
      expect(is({ items: [part + rest] }, 'contains', loud)).toBe(false);
      expect(is({ items: [rest, part] }, 'contains', loud)).toBe(true);
    }),
    options,
  );
});

test('someone with no score is neither above nor below any', () => {
  const met = OPERATORS.filter((operator) => meets({ score: -1 }, { field: 'score', operator, value: 30 }));
  expect(met).toEqual(['not_equals', 'not_contains', 'not_exists']);
});

test('an answer is found by its value, its label, or yes and no in any language', () => {
  const screeningAnswers = [
    { questionId: 'nights', type: 'yes_no', answer: 'Ja', values: ['true'] },
    { questionId: 'a.b', type: 'multi_select', answer: 'Früh, Spät', values: ['early', 'late'] },
  ];
  const equals = (id, value) =>
    meets({ screeningAnswers }, { field: `answers.${id}`, operator: 'equals', value });
  expect([true, 'yes', 'ja', 'no', false].map((value) => equals('nights', value))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(['late', 'Spät', 'Nacht'].map((value) => equals('a.b', value))).toEqual([true, true, false]);
  expect(equals('unasked', 'yes')).toBe(false);
});

test('only the tag that is asked for sets a workflow off', () => {
  const conditions = [{ field: 'tags', operator: 'contains', value: 'vip' }];
  expect([
    awaitsOneOf(conditions, ['VIP']),
    awaitsOneOf(conditions, ['Nights']),
    awaitsOneOf([], ['Nights']),
  ]).toEqual([true, false, true]);
});

test('steps go by delay, and the rejection mail waits for the rejection', () => {
  const steps = stepsOf(
    [
      { type: 'send_email', config: { template: 'rejection' }, delay: 0 },
      { type: 'auto_deny', config: {}, delay: 48 },
      { type: 'add_tag', config: { tag: 'Low' }, delay: 0.5 },
    ],
    new Date(0),
  );
  expect(steps.map(({ action, dueAt }) => [action.type, dueAt / 3_600_000])).toEqual([
    ['add_tag', 0.5],
    ['auto_deny', 48],
    ['send_email', 48],
  ]);
});
