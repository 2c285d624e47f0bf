// One Muster is backed up while candidates apply, and stopped. Another is restored from that, with an empty inbox.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  apply,
  clientWith,
  conversationWith,
  eventually,
  hurry,
  mailsTo,
  mailTo,
  newAutomating,
  newCompany,
  PASSWORD,
  pdfOf,
  timeIn,
  whileFrozen,
  withDatabase,
} from '@muster/testing';
import { freePort } from '../../bin/lib/ports.js';
import { cleanUp, launch, MUSTER, temporaryFolder } from '../testing/launch';

const backup = path.join(temporaryFolder(), 'a backup');
let port, resume, clinic, busy, before, people;

const muster = (data, ...args) => musterWith({ MUSTER_DATA: data }, ...args);

async function musterWith(environment, ...args) {
  const command = await launch(environment, [...MUSTER, ...args]);
  return { code: await command.exitCode, stdout: command.stdout, stderr: command.stderr };
}

function start(data) {
  process.env.MUSTER_DATA = data;
  return launch({ PORT: port, MUSTER_DATA: data, RATE_LIMIT_FACTOR: '1000' }).then((one) => one.ready());
}

async function restoredAndStarted() {
  const data = temporaryFolder();
  expect(await muster(data, 'restore', backup)).toMatchObject({ code: 0 });
  return { data, instance: await start(data) };
}

const emailOf = ({ personalInfo }) => personalInfo.email;
const subjectsTo = async (email) => (await mailsTo(email)).map(({ Subject }) => Subject);
const tasksOf = (service, work) => withDatabase(`muster_${service}`, (db) => work(db.collection('tasks')));

/** What a recruiter reads, less the addresses of files, which are signed afresh. */
async function everythingOf({ call }, { _id: id }) {
  const answers = await Promise.all([
    call('GET /jobs'),
    call('GET /applicants/:id', { params: { id } }),
    call('GET /conversations/:applicantId/messages', { params: { applicantId: id } }),
    call('GET /interviews/upcoming'),
    call('GET /workflows'),
    call('GET /team/members'),
  ]);
  return JSON.parse(JSON.stringify(answers, (key, value) => (/^(url|meta)$/.test(key) ? undefined : value)));
}

const untilHeld = (data, count) =>
  eventually(async () => expect((await muster(data, 'mail')).stdout).toMatch(count));

beforeAll(async () => {
  port = String(await freePort());
  const original = await start(temporaryFolder());
  [clinic, busy, resume] = [await newAutomating(), await newCompany(), await pdfOf()];

  const mailed = await clinic.addApplicant(clinic.job, { resume });
  await mailTo(emailOf(mailed), /./);
  await conversationWith(clinic, mailed).until('sent');
  await clinic.schedule(timeIn(3));
  await mailTo(emailOf(clinic.applicant), /^Interview/);

  await clinic.automate('on_tag_add', [], [['send_email', { template: 'hello' }, 24]]);
  const [overdue, delayed, inFlight] = [await clinic.enter(), await clinic.enter(), {}];
  await clinic.tag(overdue, 'Follow up');
  await clinic.untilSteps(overdue, 'waiting');
  // As if its time came between the backup and the restore. The original must not run it.
  await tasksOf('applicants', (tasks) =>
    tasks.updateMany({ queue: 'workflow-step' }, { $set: { dueAt: new Date() } }),
  );
  await clinic.tag(delayed, 'Follow up');
  await clinic.untilSteps(delayed, 'waiting');
  await eventually(async () =>
    expect(
      await tasksOf('notifications', (tasks) => tasks.countDocuments({ dueAt: { $lte: new Date() } })),
    ).toBe(0),
  );
  before = await everythingOf(clinic, mailed);

  const job = await busy.publishJob();
  const applied = [];
  await whileFrozen('notifications', async () => {
    inFlight.email = await apply(job, { resume });
    let result;
    // A key that the instance does not use. With it in the backup, no held mail would open.
    const shell = { MUSTER_DATA: original.settings.MUSTER_DATA, ENCRYPTION_KEY: 'stray'.repeat(8) };
    const taking = musterWith(shell, 'backup', backup).then((ended) => (result = ended));
    while (!result) applied.push(await apply(job, { resume }));
    expect(await taking).toMatchObject({ code: 0 });
  });
  people = { mailed, overdue, delayed, inFlight, applied, job };
  await original.stop();
}, 400_000);

afterAll(cleanUp);

test('a restore brings everything back, resends nothing, and holds what is overdue', async () => {
  const { mailed, overdue, delayed, inFlight, applied, job } = people;
  const restoredAt = new Date();
  const { data, instance } = await restoredAndStarted();

  // However old the backup, the receipts of the events that are published again do not expire before them.
  const stale = { at: { $lt: restoredAt } };
  expect(
    await withDatabase('muster_applicants', (db) => db.collection('event_receipts').countDocuments(stale)),
  ).toBe(0);

  // The recruiter is still signed in, and can sign in again.
  expect(await everythingOf(clinic, mailed)).toEqual(before);
  await clientWith()('POST /auth/login', { body: { email: clinic.user.email, password: PASSWORD } });

  // Of those who applied during the backup, it has the first so many, each whole and counted once.
  const rows = await eventually(async () => {
    const { data: found } = await busy.call('GET /applicants', { query: { limit: 100 } });
    expect(found.filter((row) => row.resume.parseStatus.status !== 'completed')).toEqual([]);
    return found;
  });
  expect(rows.map(emailOf).sort()).toEqual([inFlight.email, ...applied].slice(0, rows.length).sort());
  const bytes = Buffer.from(await resume.arrayBuffer());
  for (const [{ call }, { _id: id }] of [[clinic, mailed], ...rows.map((row) => [busy, row])]) {
    const { url } = (await call('GET /applicants/:id', { params: { id } })).data.resume;
    expect(Buffer.from(await (await fetch(url)).arrayBuffer()).equals(bytes)).toBe(true);
  }
  await eventually(async () => {
    const { data: counted } = await busy.call('GET /jobs/:id', { params: { id: job._id } });
    expect(counted.analytics.applications).toBe(rows.length);
  });

  // Both steps are still owed. Only the one that is overdue has its mail held.
  await clinic.hurry();
  await mailTo(emailOf(delayed), /^Hello/);
  await untilHeld(data, new RegExp(` ${rows.length} +deliver-mail`));
  await untilHeld(data, / 1 +deliver-bulk-mail/);
  expect([await subjectsTo(emailOf(overdue)), await subjectsTo(inFlight.email)]).toEqual([[], []]);
  // So is the recruiter's news of those applications.
  const news = { queue: 'mail-news', 'context.companyId': busy.company._id, heldAt: { $exists: true } };
  await eventually(async () =>
    expect(await tasksOf('notifications', (tasks) => tasks.countDocuments(news))).toBeGreaterThan(0),
  );
  expect(await subjectsTo(busy.user.email)).toEqual([]);
  await mailTo(await apply(clinic.job), /./);

  expect((await muster(data, 'mail', 'release')).stdout).toMatch(/^Released: \d/);
  await conversationWith(clinic, overdue).until('sent');
  for (const row of rows) await conversationWith(busy, row).until('sent');
  await hurry('interviews', 'remind-of-interview', clinic.company._id);
  await mailTo(emailOf(clinic.applicant), /^Reminder/);

  for (const one of [overdue, delayed, ...rows]) expect(await subjectsTo(emailOf(one))).toHaveLength(1);
  expect(await subjectsTo(emailOf(mailed))).toEqual([]);
  expect((await subjectsTo(emailOf(clinic.applicant))).filter((one) => !/^Reminder/.test(one))).toEqual([]);
  await instance.stop();
}, 400_000);

test('held mail that is discarded is never sent, and its conversation says so', async () => {
  const { data, instance } = await restoredAndStarted();
  await clinic.hurry();
  await untilHeld(data, / 1 +deliver-bulk-mail/);

  expect((await muster(data, 'mail', 'discard')).stdout).toMatch(/^Discarded: \d/);
  await conversationWith(clinic, people.overdue).until('cancelled');
  expect(await subjectsTo(emailOf(people.overdue))).toEqual([]);

  // From another machine, it takes no settings but those that it names.
  const { MONGODB_URL, NATS_URL, S3_URL, TOKEN_SECRET } = JSON.parse(
    readFileSync(path.join(data, 'environment.json'), 'utf8'),
  );
  const afar = { MUSTER_DATA: temporaryFolder(), MONGODB_URL, NATS_URL, S3_URL, TOKEN_SECRET };
  expect(await musterWith(afar, 'backup', temporaryFolder())).toMatchObject({ code: 0 });

  // Servers that are in use are refused, and the folder stays fit for another try.
  expect((await musterWith(afar, 'restore', backup)).stderr).toContain('Restore into an empty one');
  expect(readdirSync(afar.MUSTER_DATA)).toEqual([]);

  expect((await muster(data, 'backup', backup)).stderr).toContain('is not empty');
  expect((await muster(data, 'restore', backup)).stderr).toContain('is not empty');
  await instance.stop();
  expect((await muster(data, 'backup', temporaryFolder())).stderr).toContain('No Muster is running');
}, 400_000);

test.each([
  ['manifest.json', rmSync, 'not a finished backup'],
  ['auth/users.bson.gz', rmSync, 'auth/users.bson.gz is missing'],
  ['events.jsonl', (file) => writeFileSync(file, readFileSync(file).subarray(1)), 'events.jsonl has changed'],
  ['manifest.json', (file) => writeFileSync(file, '{"format":99}'), 'Upgrade Muster'],
])('a backup with a bad %s is refused before anything is written', async (name, damage, reason) => {
  const [copy, data] = [temporaryFolder(), path.join(temporaryFolder(), 'data')];
  cpSync(backup, copy, { recursive: true });
  damage(path.join(copy, name));

  expect(await muster(data, 'restore', copy)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(reason),
  });
  expect(existsSync(data)).toBe(false);
});

test('a file in place of a folder, or a folder that is missing, is named', async () => {
  const [file, missing] = [path.join(backup, 'manifest.json'), path.join(temporaryFolder(), 'missing')];
  expect((await muster(file, 'restore', backup)).stderr).toContain(`${file} cannot be a folder`);
  expect((await muster(missing, 'restore', missing)).stderr).toContain(`${missing} is missing or empty`);
});

test('only its owner can read a backup', () => {
  for (const name of ['.', 'secrets.json', 'auth/users.bson.gz'])
    expect(statSync(path.join(backup, name)).mode & 0o077).toBe(0);
});
