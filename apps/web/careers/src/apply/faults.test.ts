import { expect, test } from '@jest/globals';
import { ApiError } from '@muster/contracts/client';
import { LIMITS } from '@muster/contracts/plain';
import { toSubmission } from './draft';
import { materialsFaults, personalFaults, resumeFault, sendFaults } from './faults';

const t = (key) => key.replace('apply.errors.', '');
const person = (changes = {}) => {
  const fields = {
    firstName: '明',
    lastName: 'O’Neil-Ødegård',
    email: 'ming@例え.jp',
    phoneNumber: '+81 3 1234',
    ...changes,
  };
  return {
    values: Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [`personalInfo.${name}`, value]),
    ),
  };
};
const file = (name, size, type = '') => ({ name, size, type });

test('names and addresses in any script pass, with whatever a paste brought along', () => {
  const draft = person({ email: ' \u202aming@例え.jp\u202c ' });
  expect(personalFaults(draft, t)).toBeUndefined();
  expect(toSubmission({ _id: 'j', screeningQuestions: [] }, draft, {}).body.personalInfo.email).toBe(
    'ming@例え.jp',
  );
});

test('each personal fault is at its field', () => {
  expect(personalFaults(person({ firstName: '  ', lastName: 'x'.repeat(101), email: 'ming@jp' }), t)).toEqual(
    {
      step: 'personal',
      summary: 'personalRequired',
      fields: {
        'personalInfo.firstName': 'firstName',
        'personalInfo.lastName': 'tooLong',
        'personalInfo.email': 'emailInvalid',
      },
    },
  );
});

test.each([
  [undefined, 'resumeRequired'],
  [file('CV.PDF', LIMITS.resumeBytes), undefined],
  [file('download', 10, 'application/pdf'), undefined],
  [file('cv.docx', LIMITS.resumeBytes + 1), 'resumeSize'],
  [file('cv.doc', 0), 'resumeEmpty'],
  [file('cv.pdf.png', 10, 'image/png'), undefined],
])('the resume %j has the fault %s', (resume, fault) => {
  expect(resumeFault(resume, t)).toBe(fault);
});

test('a required question needs one of its present options, and a number must be one', () => {
  const questions = [
    { id: 'constructor', type: 'text', required: true },
    { id: 'b', type: 'text', required: false },
    { id: 'c', type: 'number', required: false },
    { id: 'd', type: 'multi_select', options: ['Days'], required: true },
  ];
  const values = { 'screeningAnswers.c': 'five', 'screeningAnswers.d': 'Nights' };
  const job = { screeningQuestions: questions, language: 'en' };
  expect(materialsFaults({ values, resume: file('cv.pdf', 1) }, job, t)).toEqual({
    step: 'materials',
    summary: 'answersRequired',
    fields: {
      'screeningAnswers.constructor': 'answerRequired',
      'screeningAnswers.c': 'number',
      'screeningAnswers.d': 'answerRequired',
    },
  });
});

test("the server's refusal leads to the step that has the field", () => {
  const issues = [{ path: 'personalInfo.email', code: 'invalid', message: 'In English' }];
  expect(sendFaults(new ApiError('Not valid', 400, 'VALIDATION_FAILED', issues), t)).toMatchObject({
    step: 'personal',
    fields: { 'personalInfo.email': 'invalid' },
  });
  expect(sendFaults(new ApiError('', 415, 'FILE_TYPE_UNSUPPORTED'), t).fields).toEqual({
    resume: 'resumeType',
  });
  expect(sendFaults(new ApiError('', 0, 'NO_ANSWER'), t)).toMatchObject({
    summary: 'connection',
    remedy: 'retry',
  });
  expect(sendFaults(new ApiError('', 503, 'UNAVAILABLE'), t).summary).toBe('unavailable');
  expect(sendFaults(new ApiError('', 507, 'STORAGE_FULL'), t).summary).toBe('storageFull');
  expect(sendFaults(new ApiError('', 429, 'RATE_LIMITED'), t).summary).toBe('common.rateLimited');
});
