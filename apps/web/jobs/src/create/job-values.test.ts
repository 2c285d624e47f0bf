import { expect, test } from '@jest/globals';
import { BLANK_JOB, toNewJob } from './job-values';

const QUESTION = {
  question: 'Are you legally authorized to work in the United States?',
  options: ['Yes', 'No'],
};
const questionsFor = (country, asksWorkAuthorisation = true) =>
  toNewJob({ ...BLANK_JOB, asksWorkAuthorisation, location: { ...BLANK_JOB.location, country } })
    .screeningQuestions;

test.each(['United States', ' usa ', 'U.S.', 'United States of America'])(
  'a job in %p asks about work authorisation',
  (country) => {
    expect(questionsFor(country)).toMatchObject([{ ...QUESTION, required: true }]);
  },
);

test.each(['Germany', 'Australia', 'United Kingdom', ''])(
  'a job in %p does not, whatever the hidden switch says',
  (country) => {
    expect(questionsFor(country)).toEqual([]);
  },
);

test('the question can be switched off', () => {
  expect(questionsFor('United States', false)).toEqual([]);
});
