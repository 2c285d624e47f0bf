import { expect, test } from '@jest/globals';
import { WORK_AUTHORISATION } from '../questions/question-values';
import { blankJob, toBody } from './job-values';

const BLANK = { ...blankJob('a'.repeat(24), 'en'), title: 'Nurse', description: 'Cares for patients.' };

const questionsFor = (country, screeningQuestions = BLANK.screeningQuestions) =>
  toBody({ ...BLANK, screeningQuestions, location: { ...BLANK.location, country } }).screeningQuestions;

test.each(['United States', ' usa ', 'U.S.', 'United States of America'])(
  'a job in %p asks about work authorisation',
  (country) => {
    expect(questionsFor(country)).toMatchObject([
      {
        question: 'Are you legally authorized to work in the United States?',
        options: [{ label: 'Yes' }, { label: 'No' }],
        required: true,
      },
    ]);
  },
);

test.each(['Germany', 'Australia', 'United Kingdom', ''])('a job in %p does not', (country) => {
  expect(questionsFor(country)).toEqual([]);
});

test('once reworded, the question is asked anywhere', () => {
  const reworded = { ...WORK_AUTHORISATION, question: 'May you work in Canada?', onlyInUnitedStates: false };
  expect(questionsFor('Canada', [reworded])).toHaveLength(1);
});

test('a form left as it is gives the API no level, criteria or pipeline that nobody chose', () => {
  const { experience, education, aiCriteria, pipeline, requirements } = toBody(BLANK);
  expect([experience, education, aiCriteria, pipeline]).toEqual(['', '', null, undefined]);
  expect(requirements).toEqual([]);
});
