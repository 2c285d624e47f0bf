// The demo company leaves one Muster as an archive, and arrives in another that shares no secret with it.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  archiveOf,
  bytesAt,
  candidateAt,
  clientWith,
  eventually,
  hurry,
  mailTo,
  timeIn,
  withDatabase,
} from '@muster/testing';
import { strToU8, zipSync } from 'fflate';
import { freePort } from '../../bin/lib/ports.js';
import { cleanUp, launch, MUSTER, temporaryFolder } from '../testing/launch';

const email = 'demo@example.com';
let port, archive, before, waiting, offer;

async function muster(data, ...args) {
  const command = await launch({ MUSTER_DATA: data }, [...MUSTER, ...args]);
  return { code: await command.exitCode, stdout: command.stdout, stderr: command.stderr };
}

async function start(data, ...flags) {
  process.env.MUSTER_DATA = data;
  const settings = { PORT: port, MUSTER_DATA: data, RATE_LIMIT_FACTOR: '1000' };
  return (await launch(settings, [...MUSTER, 'start', ...flags])).ready();
}

async function signIn(password) {
  const { token } = await clientWith()('POST /auth/login', { body: { email, password } });
  return { call: clientWith(token) };
}

function saved(bytes) {
  const file = path.join(temporaryFolder(), 'Alder Creek.zip');
  writeFileSync(file, bytes);
  return file;
}

/** What a recruiter reads, less the addresses that each Muster signs for itself. */
async function everythingOf({ call }) {
  const { data: rows } = await call('GET /applicants', { query: { limit: 200 } });
  const answers = [rows];
  for (const route of [
    '/jobs',
    '/interviews',
    '/workflows',
    '/workflow-runs',
    '/team/members',
    '/conversations',
    '/settings/emailTemplates',
    '/analytics/fairness',
  ])
    answers.push(await call(`GET ${route}`));
  const { byJob, ...counts } = (await call('GET /applicants/counts')).data;
  answers.push(counts, Object.fromEntries(byJob.map((job) => [job.jobId, job])));
  answers.push(await call('GET /analytics', { query: { from: '2020-01-01', to: timeIn(-1).slice(0, 10) } }));
  for (const { _id: id } of rows.slice(0, 25))
    for (const part of ['', '/timeline', '/scorecards'])
      answers.push(await call(`GET /applicants/:id${part}`, { params: { id } }));
  return JSON.parse(
    JSON.stringify(answers, (key, value) => (/^(url|statusLink)$/.test(key) ? undefined : value)),
  );
}

const untilQuiet = () =>
  eventually(async () => {
    for (const service of ['applicants', 'notifications', 'interviews', 'jobs'])
      await withDatabase(`muster_${service}`, async (database) => {
        expect(
          await database.collection('tasks').countDocuments({ dueAt: { $lte: new Date(Date.now() + 2000) } }),
        ).toBe(0);
        expect(
          await database
            .collection('outbox')
            .countDocuments({ publishedAt: { $not: { $lt: new Date(Date.now() - 3000) } } }),
        ).toBe(0);
      });
  });

beforeAll(async () => {
  port = String(await freePort());
  const original = await start(temporaryFolder(), '--demo');
  const admin = await signIn('Muster-demo-1');
  [waiting] = (await admin.call('GET /applicants', { query: { status: 'reviewing' } })).data;
  const params = { applicantId: waiting._id };
  await admin.call('POST /conversations/:applicantId/messages', {
    params,
    body: { subject: 'After the move', content: 'Hello', sendAt: timeIn(2) },
  });
  offer = (await admin.call('POST /interviews/schedule/ai', { body: params })).data;
  await untilQuiet();
  before = await everythingOf(admin);
  archive = await archiveOf(admin);
  await original.stop();
}, 600_000);

afterAll(cleanUp);

test('an empty Muster imports the archive with nothing lost, and carries on its work', async () => {
  const data = temporaryFolder();
  expect(await muster(data, 'import-company', saved(archive.bytes))).toMatchObject({ code: 0 });
  const instance = await start(data);
  await expect(signIn('Muster-demo-1')).rejects.toMatchObject({ code: 'INVALID_CREDENTIALS' });
  const { stdout } = await muster(data, 'reset-password', email);
  const admin = await signIn(stdout.trim());
  expect(await everythingOf(admin)).toEqual(before);

  // Exported again, every record and file is the same, but for what signing in and mailing members their news change.
  const again = await archiveOf(admin);
  const idsOf = (records) => records.map(({ _id }) => _id);
  for (const { name, path: part } of archive.manifest.collections) {
    if (['tasks', 'dispatches'].includes(name)) continue;
    if (['users', 'audit_log', 'notifications'].includes(name))
      expect(idsOf(again.read(part))).toEqual(expect.arrayContaining(idsOf(archive.read(part))));
    else expect([part, again.read(part)]).toEqual([part, archive.read(part)]);
  }
  expect(again.read('files.jsonl')).toEqual(archive.read('files.jsonl'));
  const { resume } = (await admin.call('GET /applicants/:id', { params: { id: waiting._id } })).data;
  expect(Object.values(archive.parts)).toContainEqual(await bytesAt(resume.url));

  // What was sealed with the old key opens with the new one.
  expect(
    (await admin.call('GET /interviews/applicant/:applicantId', { params: { applicantId: waiting._id } }))
      .data,
  ).toMatchObject({ offer: { schedulingLink: offer.schedulingLink } });
  await candidateAt(offer.schedulingLink).askForOtherTimes();
  await withDatabase('muster_notifications', (database) =>
    database.collection('messages').updateMany({ status: 'scheduled' }, { $set: { sendAt: new Date() } }),
  );
  await hurry('notifications', 'deliver-mail', archive.manifest.company.id);
  await mailTo(waiting.personalInfo.email, /After the move/);

  expect(await muster(data, 'import-company', saved(archive.bytes))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not empty'),
  });
  await instance.stop();
}, 400_000);

test('the folder that a browser unpacked it into is read too', async () => {
  const folder = temporaryFolder();
  for (const [name, bytes] of Object.entries(archive.parts)) {
    mkdirSync(path.dirname(path.join(folder, 'Alder Creek', name)), { recursive: true });
    writeFileSync(path.join(folder, 'Alder Creek', name), bytes);
  }
  const { code, stdout } = await muster(temporaryFolder(), 'import-company', folder);
  expect([code, stdout]).toEqual([0, expect.stringContaining(`${archive.read('files.jsonl').length} files`)]);
}, 200_000);

const rezipped = (changes) =>
  zipSync(
    Object.fromEntries(
      Object.entries({ ...archive.parts, ...changes })
        .filter(([, bytes]) => bytes)
        .map(([name, bytes]) => [`Alder Creek/${name}`, bytes]),
    ),
    { level: 0 },
  );

test.each([
  ['cut short', () => archive.bytes.subarray(0, archive.bytes.length / 2), /not a whole ZIP/],
  ['changed', () => rezipped({ 'records/jobs/jobs.jsonl': strToU8('{}\n') }), /jobs.jsonl has changed/],
  ['short of a file', () => rezipped({ [archive.read('files.jsonl')[0].path]: undefined }), /is missing/],
  [
    'of a later format',
    () => rezipped({ 'manifest.json': strToU8(JSON.stringify({ ...archive.manifest, format: 2 })) }),
    /Upgrade Muster/,
  ],
  ['some other ZIP', () => rezipped({ 'manifest.json': undefined }), /not a company’s archive/],
])(
  'an archive that is %s is refused, and nothing is written',
  async (_, bytesOf, reason) => {
    const data = temporaryFolder();
    expect(await muster(data, 'import-company', saved(bytesOf()))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(reason),
    });
    expect(readdirSync(data)).toEqual([]);
  },
  60_000,
);
