import { afterEach, expect, test } from '@jest/globals';
import {
  apply,
  eventually,
  newCompany,
  newInterviewing,
  timeIn,
  untilHealthy,
  whileFrozen,
  withDatabase,
} from '@muster/testing';

afterEach(untilHealthy);

/** Writes to records in a transaction that stays open during `work`, as a process that died in one would leave it. */
const whileLocked = (service: string, collection: string, filter: object, work: () => Promise<unknown>) =>
  withDatabase(`muster_${service}`, (db) =>
    db.client.withSession(async (session) => {
      session.startTransaction();
      const { modifiedCount } = await db
        .collection(collection)
        .updateMany(filter, { $set: { locked: true } }, { session });
      expect(modifiedCount).toBeGreaterThan(0);
      await work();
    }),
  );

const abortedTransactions = () =>
  withDatabase('admin', async (db) =>
    Number((await db.command({ serverStatus: 1 })).transactions.totalAborted),
  );

/** Starts a call, and returns once it has read what it needs and keeps running into the lock. */
async function blocked<T>(start: () => Promise<T>) {
  const before = await abortedTransactions();
  const answer = start();
  await eventually(async () => expect(await abortedTransactions()).toBeGreaterThan(before + 3));
  return { answer };
}

test('a candidate is told that the file store is silent', async () => {
  const job = await (await newCompany()).publishJob();
  await expect(whileFrozen('s3', () => apply(job))).rejects.toMatchObject({
    status: 503,
    message: expect.stringContaining('The file store is not answering'),
  });
});

test('a caller does not sit out the lock of a dead process, and is not given up for dead meanwhile', async () => {
  const { call, publishJob } = await newCompany();
  const job = await publishJob();
  const rename = () => call('PUT /jobs/:id', { params: { id: job._id }, body: { title: 'Ward Nurse' } });
  await whileLocked('jobs', 'jobs', { _id: job._id }, () =>
    expect(rename()).rejects.toMatchObject({
      status: 503,
      message: expect.stringMatching(/^Part of Muster/),
    }),
  );
  expect((await rename()).data.title).toBe('Ward Nurse');
});

test('an applicant who is being stored while the job is renamed gets the new title', async () => {
  const { call, job, applicant, publishJob, addApplicant, screened } = await newInterviewing();
  const { email } = (await addApplicant(await publishJob())).personalInfo;
  let applying;
  await whileLocked('applicants', 'candidates', { email }, async () => {
    applying = await blocked(() => apply(job, { person: { email } }));
    await call('PUT /jobs/:id', { params: { id: job._id }, body: { title: 'Ward Nurse' } });
    await eventually(async () => {
      const { data } = await call('GET /applicants/:id', { params: { id: applicant._id } });
      expect(data.position.title).toBe('Ward Nurse');
    });
  });
  const { _id: applicantId, position } = await screened(await applying.answer, job._id);
  expect(position.title).toBe('Ward Nurse');
  await withDatabase('muster_notifications', (db) =>
    eventually(async () =>
      expect(await db.collection('conversations').findOne({ _id: applicantId })).toMatchObject({
        jobTitle: 'Ward Nurse',
      }),
    ),
  );
});

test('an interview that is being booked while the job is renamed gets the new title', async () => {
  const { call, company, job, enter, schedule } = await newInterviewing();
  const untilRenamed = ({ params }) =>
    eventually(async () =>
      expect((await call('GET /interviews/:interviewId', { params })).data.jobTitle).toBe('Ward Nurse'),
    );
  const earlier = await schedule(timeIn(3));
  const { _id: applicantId } = await enter();
  let booking;
  await whileLocked('interviews', 'turns', { companyId: company._id }, async () => {
    booking = await blocked(() => schedule(timeIn(4), { applicantId }));
    await call('PUT /jobs/:id', { params: { id: job._id }, body: { title: 'Ward Nurse' } });
    await untilRenamed(earlier);
  });
  await untilRenamed(await booking.answer);
});
