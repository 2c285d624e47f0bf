import { expect, test } from '@jest/globals';
import { eventually, apply, newCompany } from '@muster/testing';
import fc from 'fast-check';
import { pairAnswers } from './answers';

const QUESTIONS = [
  { id: 'why', question: 'Why us?', type: 'text' },
  { id: 'nights', question: 'Nights?', type: 'yes_no', required: true, knockOut: { options: ['No'] } },
  { id: 'ward', question: 'Ward?', type: 'select', options: [{ label: 'Day surgery', value: 'day' }, 'ICU'] },
  {
    id: 'days',
    question: 'Days?',
    type: 'multiselect',
    options: ['Mon', 'Sat, Sun', 'None'],
    knockOut: { options: ['None'] },
  },
  { id: 'years', question: 'Years?', type: 'number', knockOut: { min: 2 } },
  { id: 'start', question: 'Start?', type: 'date', knockOut: { max: '2030-06-30' } },
];

test('each type of question takes its answer, which stays text', async () => {
  const { publishJob, addApplicant } = await newCompany();
  const why = '</script><b>{{7*7}} ${7*7}';
  const { screeningAnswers, status } = await addApplicant(
    await publishJob({ screeningQuestions: QUESTIONS }),
    {
      screeningAnswers: {
        why,
        nights: true,
        ward: 'day',
        days: ['sat, sun', 'Mon'],
        years: '2,5',
        start: '2030-06-30',
        gone: 'Kept',
      },
    },
  );
  expect(
    screeningAnswers.map(({ question, answer, values, knockOut }) => [question, answer, values, knockOut]),
  ).toEqual([
    ['Why us?', why, [], false],
    ['Nights?', 'Yes', ['true'], false],
    ['Ward?', 'Day surgery', ['day'], false],
    ['Days?', 'Mon, Sat, Sun', ['Mon', 'Sat, Sun'], false],
    ['Years?', '2.5', [], false],
    ['Start?', '2030-06-30', [], false],
    ['gone', 'Kept', [], false],
  ]);
  expect(status.current).toBe('shortlisted');
});

test('an answer that is missing or does not fit is refused at its question', async () => {
  const { publishJob } = await newCompany();
  const job = await publishJob({ screeningQuestions: QUESTIONS });
  await expect(apply(job)).rejects.toMatchObject({
    message: 'Please answer all required screening questions',
    issues: [{ path: 'screeningAnswers.nights' }],
  });
  for (const [id, answer, advice] of [
    ['nights', 'Banana', 'one of: Yes, No'],
    ['ward', ['day', 'ICU'], 'one of: Day surgery, ICU'],
    ['days', ['Mon', 'Tue'], 'any of:'],
    ['years', '1,000', 'a number'],
    ['start', '2030-02-30', 'a date'],
  ]) {
    await expect(apply(job, { screeningAnswers: { nights: 'yes', [id]: answer } })).rejects.toMatchObject({
      message: expect.stringContaining(advice),
      issues: [{ path: `screeningAnswers.${id}` }],
    });
  }
});

test.each([
  [{ nights: 'no' }, 'Nights?'],
  [{ days: ['Mon', 'None'] }, 'Days?'],
  [{ years: 0 }, 'Years?'],
  [{ start: '2030-07-01' }, 'Start?'],
])('the knock-out answer %j blocks shortlisting and says why', async (answers, subject) => {
  const { publishJob, addApplicant } = await newCompany();
  const { status, screeningAnswers } = await addApplicant(
    await publishJob({ screeningQuestions: QUESTIONS }),
    {
      screeningAnswers: { nights: 'yes', ...answers },
    },
  );
  expect(status.current).toBe('reviewing');
  expect(status.history.at(-1)).toMatchObject({
    cause: { code: 'knock-out', subject },
    reason: expect.stringContaining(subject),
  });
  expect(screeningAnswers.filter(({ knockOut }) => knockOut)).toMatchObject([{ question: subject }]);
});

test('a form that was opened before an edit is read in the wording that it showed', async () => {
  const { call, publishJob, addApplicant } = await newCompany();
  const shown = await publishJob({
    language: 'de',
    screeningQuestions: [{ id: 'nights', question: 'Nachtdienst?', type: 'yes_no' }],
  });
  const screeningQuestions = [
    { id: 'nights', question: 'Nie Nachtdienst?', type: 'yes_no' },
    { question: 'Neu?', required: true },
  ];
  await call('PUT /jobs/:id', { params: { id: shown._id }, body: { screeningQuestions } });

  const { questionsVersion } = shown;
  const applicant = await addApplicant(shown, { screeningAnswers: { nights: true }, questionsVersion });
  expect(applicant.screeningAnswers).toMatchObject([{ question: 'Nachtdienst?', answer: 'Ja' }]);
});

test('a corrected knock-out rule holds for forms that are open, and for earlier answers once scored again', async () => {
  const { call, publishJob, addApplicant, screened } = await newCompany();
  const asking = (wrong) => [
    { id: 'nights', question: 'Nights?', type: 'yes_no', knockOut: { options: [wrong] } },
  ];
  const job = await publishJob({ screeningQuestions: asking('Yes') });
  const params = { id: job._id };
  const willing = await addApplicant(job, { screeningAnswers: { nights: 'Yes' } });
  await call('PUT /jobs/:id', { params, body: { screeningQuestions: asking('No') } });

  const { questionsVersion } = job;
  const unwilling = await addApplicant(job, { screeningAnswers: { nights: 'No' }, questionsVersion });
  expect([willing.status.current, unwilling.status.current]).toEqual(['reviewing', 'reviewing']);
  expect((await call('GET /jobs/:id/scores', { params })).data.outdated).toBe(1);
  await call('POST /jobs/:id/rescore', { params });
  await eventually(async () =>
    expect((await screened(willing.personalInfo.email)).status.current).toBe('shortlisted'),
  );
});

test('a number knocks out exactly when it is outside the limits', () => {
  const number = fc.integer({ min: -2000, max: 2000 }).map((tenths) => tenths / 10);
  fc.assert(
    fc.property(number, number, number, (min, max, answer) => {
      const screeningQuestions = [{ id: 'n', type: 'number', knockOut: { options: [], min, max } }];
      const [paired] = pairAnswers(
        { screeningQuestions, earlierQuestions: [] },
        { screeningAnswers: { n: String(answer) } },
      );
      expect(paired.knockOut).toBe(answer < min || answer > max);
    }),
    { seed: 1 },
  );
});
