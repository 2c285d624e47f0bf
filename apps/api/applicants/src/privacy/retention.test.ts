import { expect, test } from '@jest/globals';
import {
  age,
  clientWith,
  conversationWith,
  eventually,
  filesIn,
  linkIn,
  mailsTo,
  mailTo,
  monthsAgo,
  newInterviewing,
  tokenOf,
  untilErased,
  withDatabase,
} from '@muster/testing';

async function newKeeping() {
  const company = await newInterviewing();
  const { call } = company;
  const policy = async () => (await call('GET /privacy/policy')).data;
  return {
    ...company,
    policy,
    preview: async (query = {}) => (await call('GET /privacy/preview', { query })).data,
    names: async () =>
      (await call('GET /applicants')).data.map(({ personalInfo }) => personalInfo.firstName).sort(),
    /** Confirms, and waits for the round that this begins. */
    async apply(changes = {}) {
      const { appliedAt } = await policy();
      await call('PUT /privacy/policy', { body: { ...changes, confirm: true } });
      await eventually(async () => expect((await policy()).appliedAt).not.toBe(appliedAt));
    },
  };
}

test('once confirmed, the policy erases those whom its preview named, and nobody else', async () => {
  const company = await newKeeping();
  const { call, job } = company;
  const [old, deleted, held, hired, returned, recent] = await Promise.all(
    ['Old', 'Deleted', 'Held', 'Hired', 'Returned', 'Recent'].map((firstName) =>
      company.enter({ firstName }),
    ),
  );
  await call('PUT /applicants/:id', { params: { id: hired._id }, body: { status: { current: 'hired' } } });
  await call('PUT /applicants/:id/legal-hold', { params: { id: held._id }, body: { reason: 'A claim' } });
  const { firstName, email } = returned.personalInfo;
  await call('POST /applicants', {
    body: { personalInfo: { firstName, email }, position: { jobId: (await company.publishJob())._id } },
  });
  await Promise.all([
    age(old, 40),
    ...[deleted, held, hired, returned].map((one) => age(one, 25)),
    age(recent, 23),
  ]);
  await call('DELETE /applicants/:id', { params: { id: deleted._id } });

  const notice = async () =>
    (await clientWith()('GET /jobs/:id/retention', { params: { id: job._id } })).data;
  expect(await notice()).toMatchObject({
    applicationMonths: 24,
    communicationMonths: 12,
    analyticsMonths: 36,
    isApplied: false,
  });
  expect(await company.preview()).toMatchObject({
    people: 2,
    held: 1,
    isExact: true,
    oldest: [{ name: 'Old Okafor' }, { name: 'Deleted Okafor', isDeleted: true }],
  });
  expect(await company.preview({ applicationMonths: 12, keepsHired: false })).toMatchObject({ people: 4 });

  await call('PUT /privacy/policy', { body: { communicationMonths: 6, confirm: false } });
  await call('PUT /privacy/hold', { body: { reason: 'An inquiry' } });
  await call('PUT /privacy/policy', { body: { confirm: true } });
  await expect(call('POST /applicants/:id/erase', { params: { id: old._id } })).rejects.toMatchObject({
    code: 'LEGAL_HOLD',
  });
  // Neither has planned a round.
  expect(
    await withDatabase('muster_applicants', (database) =>
      database.collection('privacy_policies').findOne({ companyId: company.company._id }),
    ),
  ).not.toHaveProperty('dueAt');

  await call('DELETE /privacy/hold');
  expect(await untilErased(company)).toMatchObject([{ reason: 'retention', peopleCount: 2 }]);
  expect(await company.names()).toEqual(['Amara', 'Held', 'Hired', 'Recent', 'Returned', 'Returned']);
  expect(await notice()).toMatchObject({ communicationMonths: 6, isApplied: true });
  expect(await mailsTo(old.personalInfo.email)).toEqual([]);
});

test('those who consented are asked first, and stay if they renew', async () => {
  const company = await newKeeping();
  const [renews, silent] = await Promise.all(
    ['Renews', 'Silent'].map((firstName) =>
      company.addApplicant(company.job, { person: { firstName }, keepForOtherJobs: true }),
    ),
  );
  await Promise.all([age(renews, 30), age(silent, 30)]);
  expect(await company.preview()).toMatchObject({ people: 0, toAsk: 2 });
  await company.apply();

  const [mail] = await Promise.all(
    [renews, silent].map(({ personalInfo }) => mailTo(personalInfo.email, /keep your application/)),
  );
  const params = { token: tokenOf(linkIn(mail)) };
  const daysTo = ({ data }) => Math.round((Date.parse(data.erasesAt) - Date.now()) / 86_400_000);
  expect(daysTo(await clientWith()('GET /applications/:token', { params }))).toBe(30);
  expect(
    daysTo(await clientWith()('PUT /applications/:token', { params, body: { renewConsent: true } })),
  ).toBeGreaterThan(725);

  await withDatabase('muster_applicants', async (database) => {
    const ours = { companyId: company.company._id };
    await eventually(async () =>
      expect(await database.collection('privacy_mails').countDocuments(ours)).toBe(0),
    );
    await database
      .collection('candidates')
      .updateMany({ ...ours, renewalAskedAt: { $exists: true } }, { $set: { renewalAskedAt: monthsAgo(1) } });
  });
  await company.apply();
  expect(await company.names()).toEqual(['Amara', 'Renews']);
  expect(
    (await mailsTo(silent.personalInfo.email)).filter(({ Subject }) => Subject.startsWith('May')),
  ).toHaveLength(1);
});

test('old messages go with their files and their words, except under a hold', async () => {
  const company = await newKeeping();
  const { call, applicant } = company;
  const held = await company.enter();
  await call('PUT /applicants/:id/legal-hold', { params: { id: held._id }, body: { reason: 'A claim' } });
  const [own, kept] = [applicant, held].map((one) => conversationWith(company, one));
  const { data: file } = await call('POST /attachments', { attachment: new File(['Plan'], 'plan.txt') });
  const old = [
    await own.send({ content: 'About quokkas', attachmentIds: [file._id] }),
    await kept.send({ content: 'About wombats' }),
  ];
  await own.send({ content: 'Still here' });
  await Promise.all([own.until('sent', 'sent'), kept.until('sent')]);
  const key = await withDatabase('muster_notifications', async (database) => {
    await database
      .collection('messages')
      .updateMany({ _id: { $in: old.map(({ _id }) => _id) } }, { $set: { createdAt: monthsAgo(13) } });
    return (await database.collection('attachments').findOne({ _id: file._id }))?.file.key;
  });
  const search = async (search) => (await call('GET /conversations', { query: { search } })).data.length;
  expect([(await company.preview()).messages, await search('quokkas'), await filesIn(key)]).toEqual([
    1,
    1,
    [key],
  ]);

  await company.apply();
  expect((await own.messages()).map(({ text }) => text)).toEqual([expect.stringContaining('Still here')]);
  expect([await search('quokkas'), await search('wombats'), await filesIn(key)]).toEqual([0, 1, []]);
});

test('erased people count in the figures until the analytics’ own period ends', async () => {
  const company = await newKeeping();
  const people = await Promise.all([30, 40].map(async (months) => ({ months, ...(await company.enter()) })));
  for (const person of people) await age(person, person.months);
  const day = (date) => date.toISOString().slice(0, 10);
  const query = { figure: 'applied', from: day(monthsAgo(41)), to: day(monthsAgo(29)) };
  const figures = async () => {
    const { page, erased } = await company.call('GET /analytics/applicants', { query });
    return [page.total, erased];
  };

  await company.apply({ analyticsMonths: 48 });
  expect(await figures()).toEqual([2, 2]);
  expect(await company.preview({ analyticsMonths: 36 })).toMatchObject({ totals: 1 });
  await company.apply({ analyticsMonths: 36 });
  expect(await figures()).toEqual([1, 1]);
});

test('so do their hire and their place in the fairness report', async () => {
  const company = await newKeeping();
  const { applicant } = company;
  const ours = { companyId: company.company._id };
  const inHires = (work) => withDatabase('muster_jobs', (database) => work(database.collection('hires')));
  const kept = async () => [
    await inHires((hires) => hires.countDocuments({ ...ours, isErased: true })),
    await withDatabase('muster_applicants', (database) =>
      database.collection('fairness_standings').countDocuments({ ...ours, applicantId: null }),
    ),
  ];
  await company.call('PUT /applicants/:id', {
    params: { id: applicant._id },
    body: { status: { current: 'hired' } },
  });
  await eventually(async () =>
    expect(
      await inHires((hires) => hires.updateOne(ours, { $set: { hiredAt: monthsAgo(60) } })),
    ).toMatchObject({ matchedCount: 1 }),
  );
  await age(applicant, 60);

  await company.apply({ keepsHired: false, analyticsMonths: 120 });
  await untilErased(company);
  await company.apply({ analyticsMonths: 72 });
  expect(await kept()).toEqual([1, 1]);
  await company.apply({ analyticsMonths: 36 });
  expect(await kept()).toEqual([0, 0]);
});
