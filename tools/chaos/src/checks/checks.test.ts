import { expect, test } from '@jest/globals';
import { rebuildSteps } from '@muster/contracts';
import { APPLYING } from '../ledger';
import { judge } from '.';

const TEN = '2030-03-04T10:00:00.000Z';
const SUBJECTS = ['Application received', 'Welcome', 'Interview confirmed', 'Directions'];

/** One person applied and was booked, and all is as it should be. */
function soundRun() {
  const [email, name, steps] = ['ada@example.com', 'Ada Byron', [{ state: 'done' }, { state: 'done' }]];
  const mailOf = (subject, to = email) => ({ to, subject, messageId: subject, acceptedAt: 50_000 });
  const booking = { startTime: TEN, outcome: 'acknowledged' };
  return {
    struck: [{ kind: 'kill', target: 'auth', from: 0, until: 5000, holdMs: 0 }],
    ledger: {
      jobTitle: 'Nurse',
      interviewerEmail: 'sam@example.com',
      calls: [{ route: APPLYING, from: 1000, until: 2000, status: 200, isRetry: false }],
      applications: [{ email, name, sha256: 'ab', outcome: 'acknowledged', booking }],
    },
    observed: {
      applicants: [
        {
          _id: 'a',
          sha256: 'ab',
          personalInfo: { email },
          position: { title: 'Nurse' },
          aiEvaluation: {},
          furtherSubmissions: [],
          resume: { parseStatus: { status: 'completed' } },
          status: { current: 'interview', stage: { id: 'interview' }, history: [{ status: 'new' }] },
          tags: ['Welcomed', 'Directed'],
        },
      ],
      interviews: [
        {
          applicantId: 'a',
          jobTitle: 'Nurse',
          status: 'scheduled',
          startTime: TEN,
          endTime: '2030-03-04T10:30:00.000Z',
          interviewers: [{ userId: 's', name: 'Sam' }],
        },
      ],
      runs: ['Welcome', 'Directions'].map((workflowName) => ({ applicantId: 'a', workflowName, steps })),
      counts: { byStatus: { new: 0, interview: 1 }, byJob: [{ byStage: { interview: 1 } }] },
      applicationsInAnalytics: 1,
      mails: [
        ...SUBJECTS.map((subject) => mailOf(subject)),
        mailOf(`Interview booked: ${name}, Monday`, 'sam@example.com'),
      ],
      backlog: {},
      rebuild: {
        code: 0,
        lines: Object.values(rebuildSteps).map(({ title }) => `${title}: nothing to mend`),
      },
    },
  };
}

function breachesAfter(harm) {
  const run = soundRun();
  harm({ ...run.ledger, ...run.observed, struck: run.struck });
  return judge(run).flatMap(({ breaches }) => breaches);
}

const repeat = (mails, changes = {}) => mails.push({ ...mails[0], acceptedAt: 90_000, ...changes });
const killSender = (struck, from) =>
  struck.push({ kind: 'kill', target: 'notifications', from, until: 80_000 });

test('a sound run passes, as does a repeat whose sender died just after the mail was accepted', () => {
  expect(breachesAfter(() => undefined)).toEqual([]);
  expect(breachesAfter(({ mails, struck }) => [repeat(mails), killSender(struck, 50_100)])).toEqual([]);
});

test.each([
  ['exists 0 times', ({ applicants }) => applicants.pop()],
  ['exists 2 times', ({ applicants }) => applicants.push(applicants[0])],
  ['never applied', ({ applications }) => applications.pop()],
  ['has another file', ({ applicants }) => (applicants[0].sha256 = 'cd')],
  ['has no score', ({ applicants }) => (applicants[0].aiEvaluation = null)],
  [
    'Sam is booked twice',
    ({ interviews }) => interviews.push({ ...interviews[0], startTime: '2030-03-04T10:29:00.000Z' }),
  ],
  ['has 0 interviews', ({ interviews }) => interviews.pop()],
  ['Nothing was booked', ({ interviews }) => interviews.pop()],
  ['No application met', ({ calls, struck }) => [calls.pop(), struck.push(...Array(7).fill(struck[0]))]],
  ['never reached', ({ mails }) => mails.pop()],
  ['under 2 Message-IDs', ({ mails }) => repeat(mails, { messageId: 'other' })],
  ['had not died', ({ mails }) => repeat(mails)],
  ['had not died', ({ mails, struck }) => [repeat(mails), killSender(struck, 60_000)]],
  ['a recount gives', ({ counts }) => (counts.byStatus.new = 1)],
  ['2 mended', ({ rebuild }) => (rebuild.lines[0] = rebuild.lines[0].replace('nothing to mend', '2 mended'))],
  ['still under the title', ({ interviews }) => (interviews[0].jobTitle = 'Old')],
  ['still processing', ({ applicants }) => (applicants[0].resume.parseStatus.status = 'processing')],
  ['The workflow runs', ({ runs }) => runs.push(runs[0])],
  ['3 queued mails are left', ({ backlog }) => (backlog['queued mails'] = 3)],
  ['waited 11.0 s', ({ calls }) => (calls[0].until = 12_000)],
  ['got 500', ({ calls }) => calls.push({ ...calls[0], route: 'GET /jobs', status: 500 })],
  ['(kill auth) got 503', ({ calls }) => (calls[0].status = 503)],
])('the checker says "%s"', (words, harm) => {
  expect(breachesAfter(harm)).toContainEqual(expect.stringContaining(words));
});
