import { expect, test } from '@jest/globals';
import {
  candidateAt,
  CARPENTER,
  clientWith,
  eventually,
  http,
  linkIn,
  mailTo,
  newCompany,
  pdfOf,
  timeIn,
  tokenOf,
  windowIn,
} from '@muster/testing';

async function applied({ job = {}, ...application } = {}) {
  const company = await newCompany();
  const applicant = await company.addApplicant(await company.publishJob(job), application);
  const mail = await mailTo(applicant.personalInfo.email, /Harbor Clinic/);
  const params = { token: tokenOf(linkIn(mail)) };
  const asCandidate = async (route, body?) => (await clientWith()(route, { params, body })).data;
  const asRecruiter = async (route = 'GET /applicants/:id', body?) =>
    (await company.call(route, { params: { id: applicant._id }, body })).data;
  return { ...company, applicant, mail, params, asCandidate, asRecruiter };
}

test('the mail’s link shows that the application arrived, and no score or stage', async () => {
  const { asCandidate, params } = await applied();
  const view = await asCandidate('GET /applications/:token');
  expect(view).toMatchObject({
    jobTitle: 'Registered Nurse',
    companyName: 'Harbor Clinic',
    state: 'received',
    isOpen: true,
  });
  expect(JSON.stringify(view)).not.toMatch(/shortlist|score|stage/i);

  const forged = params.token.replace(/.$/, (last) => (last === '0' ? '1' : '0'));
  for (const token of [forged, params.token.slice(0, 24)])
    expect((await http('GET', `/applications/${token}`)).body.code).toBe('LINK_INVALID');
});

test('the page leads to the times on offer, then to the booking, and to neither once withdrawn', async () => {
  const { asCandidate, call, applicant } = await applied();
  const shown = async () => (await asCandidate('GET /applications/:token')).interview;
  expect(await shown()).toBeUndefined();

  const body = { applicantId: applicant._id, availableSlots: [windowIn(3)] };
  const { schedulingLink } = (await call('POST /interviews/schedule/ai', { body })).data;
  expect(await shown()).toEqual({ schedulingLink, startTime: null });
  await candidateAt(schedulingLink).confirm(0);
  expect(await shown()).toEqual({ schedulingLink, startTime: timeIn(3, '09:00') });
  await asCandidate('POST /applications/:token/withdraw');
  expect(await shown()).toBeUndefined();
});

test('withdrawing moves the applicant once, however often it is asked for', async () => {
  const { asCandidate, asRecruiter, call } = await applied();
  const views = await Promise.all([1, 2, 3].map(() => asCandidate('POST /applications/:token/withdraw')));
  for (const view of views) expect(view).toMatchObject({ state: 'withdrawn', isOpen: false });
  expect((await asRecruiter()).status.history.map(({ status }) => status)).toEqual([
    'new',
    'shortlisted',
    'withdrawn',
  ]);
  await eventually(async () =>
    expect((await call('GET /applicants/counts')).data.byJob[0].byStage).toEqual({ withdrawn: 1 }),
  );
});

test('a rejection shows only once a person has confirmed it', async () => {
  const { asCandidate, asRecruiter } = await applied({ resume: await pdfOf(CARPENTER) });
  expect(await asCandidate('GET /applications/:token')).toMatchObject({ state: 'received', isOpen: true });
  await asRecruiter('PUT /applicants/:id', { status: { current: 'rejected' } });
  expect(await asCandidate('GET /applications/:token')).toMatchObject({
    state: 'not-selected',
    isOpen: false,
  });
  await expect(asCandidate('POST /applications/:token/withdraw')).rejects.toMatchObject({
    code: 'ALREADY_DECIDED',
  });
});

test('asking for human review keeps any score from deciding, on the form or afterwards', async () => {
  const onForm = await applied({ resume: await pdfOf(CARPENTER), humanReview: true });
  expect(onForm.applicant).toMatchObject({ humanReview: true, status: { current: 'reviewing' } });

  const { asCandidate, asRecruiter } = await applied({ resume: await pdfOf(CARPENTER) });
  await asCandidate('PUT /applications/:token', { humanReview: true });
  expect((await asRecruiter()).status).toMatchObject({ current: 'reviewing', awaitingConfirmation: false });
});

test('the notice’s version and the consent are recorded, and the consent can be taken back', async () => {
  expect((await applied()).applicant.consent).toMatchObject({
    privacyNoticeVersion: null,
    keepForOtherJobs: false,
  });

  const { applicant, asCandidate, asRecruiter } = await applied({
    privacyNoticeVersion: '7',
    keepForOtherJobs: 'on',
  });
  expect(applicant.consent).toMatchObject({ privacyNoticeVersion: '7', keepForOtherJobs: true });
  await asCandidate('PUT /applications/:token', { keepForOtherJobs: false });
  expect((await asRecruiter()).consent).toMatchObject({ privacyNoticeVersion: '7', keepForOtherJobs: false });
});

test('the mail and the page are in the job’s language', async () => {
  const { mail, asCandidate } = await applied({ job: { language: 'de' } });
  expect(mail.Text).toContain('Bewerbung ansehen oder zurückziehen');
  expect((await asCandidate('GET /applications/:token')).language).toBe('de');
});
