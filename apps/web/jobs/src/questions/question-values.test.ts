import { expect, test } from '@jest/globals';
import { blankQuestion, problemsOf, toQuestionBody, toQuestionValues, withType } from './question-values';

const SHIFTS = toQuestionValues({
  id: 'shifts',
  _id: 'shifts',
  question: 'Which shifts can you work?',
  type: 'multi_select',
  required: true,
  options: ['Days', 'Nights', 'None'],
  optionValues: ['d', 'n', 'x'],
  knockOut: { options: ['x'] },
});

test('a reworded option keeps its value and its knock-out', () => {
  const options = SHIFTS.options.with(2, { value: 'x', label: 'Neither' });
  expect(toQuestionBody({ ...SHIFTS, options })).toMatchObject({
    id: 'shifts',
    options: [{ value: 'd' }, { value: 'n' }, { value: 'x', label: 'Neither' }],
    knockOut: { options: ['x'] },
  });
});

test('a knock-out goes with its option or its type', () => {
  expect(toQuestionBody({ ...SHIFTS, options: SHIFTS.options.slice(0, 2) }).knockOut).toBeNull();
  expect(toQuestionBody(withType(SHIFTS, 'yes_no'))).toMatchObject({ options: [], knockOut: null });
  expect(toQuestionBody(withType(withType(SHIFTS, 'text'), 'multi_select'))).toEqual(toQuestionBody(SHIFTS));
});

test.each([
  ['number', '0', '', {}],
  ['number', '9', '10', {}],
  ['number', '10', '9', { max: 'boundsReversed' }],
  ['number', '2,5', '', { min: 'notNumber' }],
  ['date', '2027-02-01', '2027-01-31', { max: 'boundsReversed' }],
] as const)('a %s question with the limits %p and %p', (type, min, max, problems) => {
  expect(problemsOf({ ...SHIFTS, type, knockOut: { options: [], min, max } })).toEqual(problems);
});

test('a choice needs its wording and options that differ', () => {
  expect(problemsOf(withType(blankQuestion(), 'multiple_choice'))).toEqual({
    question: 'noWording',
    options: 'noOptions',
  });
  const options = [...SHIFTS.options, { value: 'again', label: ' days ' }];
  expect(problemsOf({ ...SHIFTS, options })).toEqual({ options: 'sameOptions' });
});
