import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import {
  deliver,
  eventually,
  filesIn,
  indeedApplication,
  indeedApplyDataOf,
  newDistributing,
  whileFrozen,
  withDatabase,
} from '@muster/testing';

async function listed() {
  const company = await newDistributing();
  await company.enterCredentials('indeed-apply', { id: 'apply-token', secret: 'secret' });
  const job = await company.advertise(['indeed']);
  const { postUrl } = indeedApplyDataOf((await company.feed('indeed')).jobs[0]);
  const application = await indeedApplication(job._id);
  const stored = () =>
    withDatabase('muster_jobs', (db) => db.collection('deliveries').findOne({ jobId: job._id }));
  return { company, job, application, postUrl, stored, send: () => deliver(postUrl, application, 'secret') };
}

test('a delivery is taken while the applicants service hangs, and outlasts the job’s closing', async () => {
  const { company, job, application, stored, send } = await listed();
  await whileFrozen('applicants', async () => {
    expect((await send()).status).toBe(200);
    await company.edit(job, { status: 'closed' });
    // The first hand-over times out and is still carried out after the thaw, so it arrives twice.
    const putOff = { 'context.companyId': job.company, queue: 'hand-over-delivery' };
    for (const attempts of [1, 0])
      await eventually(async () =>
        expect(
          await withDatabase('muster_jobs', (db) => db.collection('tasks').findOne(putOff)),
        ).toMatchObject({ attempts }),
      );
  });
  await eventually(async () => expect((await stored()).waiting).toBeUndefined());
  const applicant = await company.screened(application.applicant.email);
  expect(applicant).toMatchObject({ status: { current: 'shortlisted' }, furtherSubmissions: [] });
  expect((await fetch(applicant.resume.url)).status).toBe(200);
});

test('a waiting resume is erased with its company', async () => {
  const { company, job, stored, send } = await listed();
  await whileFrozen('applicants', async () => {
    await send();
    const { key } = (await stored()).waiting.file;
    await company.call('DELETE /companies/:companyId', { params: { companyId: job.company }, body: {} });
    await eventually(async () => expect([await stored(), await filesIn(key)]).toEqual([null, []]));
    expect((await send()).status).toBe(404);
  });
});

test('a resume of 15 MB is read, and each limit beyond is named', async () => {
  const { company, application, postUrl, send } = await listed();
  const { file } = application.applicant.resume;
  const pdf = Buffer.from(file.data, 'base64');
  const padded = (size) => Buffer.concat([pdf, Buffer.alloc(size - pdf.length, '\n')]).toString('base64');

  file.data = padded(15 * 2 ** 20 + 1);
  expect(await send()).toMatchObject({ status: 413, body: { message: expect.stringContaining('15 MB') } });
  const tooLarge = Buffer.alloc(25 * 2 ** 20 + 1, ' ');
  // With its length declared, and without.
  for (const body of [tooLarge, Readable.from([tooLarge])]) {
    const response = await fetch(postUrl, { method: 'POST', body, duplex: 'half' });
    expect([response.status, (await response.json()).message]).toEqual([
      413,
      expect.stringContaining('25 MB'),
    ]);
  }

  file.data = padded(15 * 2 ** 20);
  expect((await send()).status).toBe(200);
  expect((await company.screened(application.applicant.email)).status.current).toBe('shortlisted');
});
