import { expect, test } from '@jest/globals';
import { SERVICES } from '@muster/contracts';
import {
  apply,
  CARPENTER,
  eventually,
  http,
  mailTo,
  newCompany,
  pdfOf,
  filesIn,
  tokenOf,
  uniqueEmail,
  withDatabase,
} from '@muster/testing';
import sharp from 'sharp';
import { presentSubscription } from './subscription';

const logo = new File(
  [
    await sharp({ create: { width: 80, height: 20, channels: 4, background: 'teal' } })
      .png()
      .toBuffer(),
  ],
  'logo.png',
);

test('settings merge, reach their owners, and decide the next score', async () => {
  const { call, company, publishJob, addApplicant } = await newCompany();
  const params = { companyId: company._id };
  const save = async (body) => (await call('PUT /companies/:companyId/settings', { params, body })).data;

  await save({ criteriaWeights: { skills: 50 }, schedulingPreferences: { interviewDuration: 60 } });
  expect(await save({ enableAutoReject: false })).toMatchObject({
    automatchThreshold: 70,
    criteriaWeights: { skills: 50, experience: 25 },
    schedulingPreferences: { interviewDuration: 60, bufferTime: 15 },
  });
  expect(
    (await call('GET /interviews/availability/:companyId', { params })).data.availability
      .defaultMeetingDuration,
  ).toBe(60);
  expect((await addApplicant(await publishJob(), { resume: await pdfOf(CARPENTER) })).status.current).toBe(
    'reviewing',
  );

  await expect(save({ automatchThreshold: 99 })).rejects.toMatchObject({
    issues: [{ code: 'too_big', limit: 95 }],
  });
  await expect(
    save({ criteriaWeights: { skills: 0, experience: 0, education: 0, certifications: 0, keywords: 0 } }),
  ).rejects.toThrow('At least one weight');
});

test('a new name, logo and colour reach the public job, and a company can be sent back as it was read', async () => {
  const { call, company, publishJob } = await newCompany();
  const [job, params] = [await publishJob(), { companyId: company._id }];
  const { data: withLogo } = await call('PUT /companies/:companyId/logo', { params, logo });
  await call('PUT /companies/:companyId', {
    params,
    body: { ...withLogo, name: 'Harbor Health', branding: { color: '#0A7D5A' } },
  });

  await eventually(async () => {
    expect((await http('GET', `/jobs/${job._id}`)).body.data).toMatchObject({
      companyName: 'Harbor Health',
      branding: { logo: withLogo.branding.logo, color: '#0a7d5a' },
    });
  });
  expect((await call('GET /companies')).data).toMatchObject([
    { name: 'Harbor Health', industry: 'Healthcare' },
  ]);
});

test('a plan caps active jobs, even when they are published together, until it is changed', async () => {
  const { call, company, publishJob, addApplicant } = await newCompany({ subscription: { name: 'Starter' } });
  const params = { companyId: company._id };
  const outcomes = await Promise.allSettled([1, 2, 3, 4, 5].map(() => publishJob()));
  expect(outcomes.filter(({ reason }) => reason).map(({ reason }) => reason.message)).toEqual(
    Array(2).fill(expect.stringContaining('The Starter plan allows 3 active jobs')),
  );

  const draft = await publishJob({ status: 'draft' });
  const publish = () => call('PUT /jobs/:id', { params: { id: draft._id }, body: { status: 'active' } });
  await expect(publish()).rejects.toMatchObject({ code: 'JOB_LIMIT_REACHED' });
  await call('PUT /companies/:companyId', { params, body: { subscription: { name: 'Enterprise' } } });
  await addApplicant((await publish()).data);

  await eventually(async () => {
    expect((await call('GET /companies/:companyId/usage', { params })).data).toEqual({
      activeJobs: { used: 4, limit: -1 },
      applicants: { used: 1, limit: -1 },
    });
  });
});

test('a finished trial keeps the plan as it is', () => {
  const on = (date: string) => presentSubscription('Starter', new Date('2027-01-01'), new Date(date));
  expect(on('2027-01-30').status).toBe('trial');
  expect(on('2027-01-31')).toEqual({ ...on('2027-01-30'), status: 'active' });
});

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const isStored = async (key: string) => (await filesIn(key)).length > 0;

/** Every record, in any service, that holds the text anywhere. */
async function recordsHolding(text: string) {
  const found = [];
  for (const service of SERVICES) {
    await withDatabase(`muster_${service}`, async (database) => {
      for (const collection of await database.collections()) {
        const records = (await collection.find().toArray()).map((record) => JSON.stringify(record));
        found.push(
          ...records
            .filter((record) => record.includes(text))
            .map((record) => ({ place: `${service}.${collection.collectionName}`, record })),
        );
      }
    });
  }
  return found;
}

test('deleting a company erases it from every service and from S3, and leaves others alone', async () => {
  const [doomed, neighbour] = [
    await newCompany({ settings: { schedulingPreferences: { bufferTime: 5 } } }),
    await newCompany(),
  ];
  const { call, company } = doomed;
  const params = { companyId: company._id };
  const [job, member, email] = [
    await doomed.publishJob(),
    await doomed.addMember('recruiter'),
    uniqueEmail(),
  ];
  const applicant = await doomed.addApplicant(job, { person: { email } });
  await apply(job, { person: { email }, coverLetter: 'One more thing' });
  await call('PUT /companies/:companyId/logo', { params, logo });
  const { data: offer } = await call('POST /interviews/schedule/ai', {
    body: { applicantId: applicant._id },
  });
  await http('POST', `/interviews/slots/confirm/${tokenOf(offer.schedulingLink)}`, {
    body: { slotIndex: 0 },
  });
  await mailTo(email, /^Interview confirmed/);
  const kept = await neighbour.addApplicant(await neighbour.publishJob());

  const before = JSON.stringify(await recordsHolding(company._id));
  const fileKeys = [...new Set(before.match(/(resumes|images)\/[\w-]{36}/g))];
  expect(await Promise.all(fileKeys.map(isStored))).toEqual([true, true, true]);
  expect(before).not.toContain(tokenOf(offer.schedulingLink));

  await expect(
    call('DELETE /companies/:companyId', { params, body: { name: 'Harbour Clinic' } }),
  ).rejects.toMatchObject({ code: 'NAME_MISMATCH' });
  await call('DELETE /companies/:companyId', { params, body: { name: 'Harbor Clinic' } });
  await expect(member.call('GET /jobs')).rejects.toMatchObject({ code: 'COMPANY_REQUIRED' });

  await eventually(async () => {
    expect((await recordsHolding(company._id)).map(({ place }) => place)).toEqual(
      SERVICES.map((service) => `${service}.erased_companies`),
    );
  });
  expect(await recordsHolding(email)).toEqual([]);
  expect(await Promise.all(fileKeys.map(isStored))).toEqual([false, false, false]);
  expect((await fetch(kept.resume.url)).status).toBe(200);
  expect((await neighbour.call('GET /applicants')).data).toHaveLength(1);
});
