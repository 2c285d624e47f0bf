import { expect, test } from '@jest/globals';
import {
  clientWith,
  eventually,
  http,
  hurry,
  linkIn,
  mailsTo,
  mailTo,
  newCompany,
  newInterviewing,
  openCopy,
  pdfOf,
  requestOf,
  timeIn,
  untilErased,
  withDatabase,
} from '@muster/testing';
import { addMonths } from './months';

const openRequests = async ({ call }) => (await call('GET /privacy/requests')).data;
const answer = ({ call }, verb, { _id: requestId }, body?) =>
  call(`POST /privacy/requests/:requestId/${verb}`, { params: { requestId }, body });
const actsOf = async ({ call }) =>
  (await call('GET /audit-log')).data
    .map(({ action }) => action)
    .filter((action) => action.startsWith('privacy.'))
    .reverse();

test('a copy is asked for, confirmed by mail, and holds all that is known of the person', async () => {
  const company = await newCompany();
  const { call } = company;
  await call('PUT /analytics/fairness/settings', { body: { asksSelfIdentification: true } });
  const resume = await pdfOf();
  const coverLetter = '<script>alert(1)</script>';
  const applicant = await company.addApplicant(await company.publishJob(), {
    resume,
    coverLetter,
    selfIdentification: { sex: 'female' },
  });
  const { email } = applicant.personalInfo;
  const params = { id: applicant._id };
  const colleague = await company.addMember('recruiter');
  await colleague.call('POST /applicants/:id/notes', {
    params,
    body: { text: 'Seemed tired', isPrivate: true },
  });
  await call('POST /interviews/schedule', {
    body: { applicantId: applicant._id, dateTime: timeIn(3), notes: 'Ask about nights' },
  });

  const request = await requestOf(email, 'copy');
  await http('POST', `/applications/${request.page.token}/privacy-requests`, { body: { kind: 'copy' } });
  expect((await fetch(linkIn(request.mail))).status).toBe(200);
  expect(await request.view()).toMatchObject({ state: 'unconfirmed' });
  expect(await openRequests(company)).toEqual([]);
  expect(
    (await http('POST', `/privacy-requests/${request.page.token}/confirm`, { body: {} })).body.code,
  ).toBe('LINK_INVALID');

  await Promise.all([request.confirm(), request.confirm()]);
  const [open, ...others] = await openRequests(company);
  expect([open.applicant?.email, others]).toEqual([email, []]);
  expect(open.dueAt).toBe(addMonths(new Date(open.receivedAt), 1).toISOString());
  const bellOf = async (member) =>
    (await member.call('GET /notifications')).data.filter(({ kind }) => kind === 'privacy-request');
  await eventually(async () =>
    expect(await bellOf(company)).toMatchObject([{ count: 1, link: '/settings/privacy' }]),
  );
  expect(await bellOf(colleague)).toEqual([]);
  await expect(call('POST /applicants/:id/erase', { params })).rejects.toMatchObject({ code: 'COPY_OWED' });

  await answer(company, 'fulfil', open);
  expect(linkIn(await mailTo(email, /copy of your data is ready/))).toBe(linkIn(request.mail));
  const { files, page, data } = await openCopy((await request.view()).copy);
  expect(Buffer.from(files['files/1-resume.pdf']).equals(Buffer.from(await resume.arrayBuffer()))).toBe(true);
  const { quote } = applicant.aiEvaluation.requirements.flatMap(({ evidence }) => evidence)[0];
  for (const text of [
    email,
    'Female',
    'Seemed tired',
    'Ask about nights',
    `<q>${quote}</q>`,
    'How scoring works',
    'Direct Application',
    'href="files/1-resume.pdf"',
  ])
    expect(page).toContain(text);
  expect(page).not.toContain('<script');
  expect(data.applications[0].submissions[0]).toMatchObject({
    coverLetter,
    file: { path: 'files/1-resume.pdf' },
  });
  expect(data.applications[0].messages[0]).toMatchObject({ direction: 'out', address: email });
  expect((await mailsTo(email)).filter(({ Subject }) => Subject.startsWith('Confirm'))).toHaveLength(1);
  await expect(answer(company, 'fulfil', open)).rejects.toMatchObject({ code: 'REQUEST_ANSWERED' });

  await call('POST /applicants/:id/copy', { params });
  const admins = await eventually(async () =>
    openCopy((await call('GET /applicants/:id/privacy', { params })).data.copy?.file),
  );
  expect(admins.page).toContain('Ask about nights');
  expect(admins.page + JSON.stringify(admins.data)).not.toMatch(/Seemed tired|female/i);

  const { url } = (await request.view()).copy ?? { url: '' };
  await hurry('applicants', 'forget-personal-copy', company.company._id);
  expect([(await request.view()).copy, (await fetch(url)).status]).toEqual([undefined, 404]);
  expect(await actsOf(company)).toEqual(['privacy.copy-sent', 'privacy.copied']);
});

test('erasure waits for a hold to be lifted, and the person is told and can apply again', async () => {
  const company = await newCompany();
  const { call } = company;
  const job = await company.publishJob();
  const applicant = await company.addApplicant(job);
  const { email } = applicant.personalInfo;
  const params = { id: applicant._id };
  const { data: other } = await call('POST /applicants', {
    body: {
      personalInfo: { firstName: 'Amara', email },
      position: { jobId: (await company.publishJob())._id },
    },
  });
  const request = await requestOf(email, 'erasure');
  await request.confirm();

  await call('PUT /applicants/:id/legal-hold', { params: { id: other._id }, body: { reason: 'A claim' } });
  await call('DELETE /applicants/:id', { params: { id: other._id } });
  const [open] = await openRequests(company);
  expect(open.isHeld).toBe(true);
  await expect(answer(company, 'fulfil', open)).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
  await call('DELETE /applicants/:id/legal-hold', { params });

  await answer(company, 'fulfil', open);
  expect(await untilErased(company)).toMatchObject([
    { reason: 'request', peopleCount: 1, applicationCount: 2 },
  ]);
  await mailTo(email, /has been erased/);
  expect(await request.view()).toMatchObject({ state: 'done' });
  expect((await http('GET', `/applications/${request.page.token}`)).status).toBe(404);
  await expect(call('POST /applicants/:id/restore', { params: { id: other._id } })).rejects.toMatchObject({
    status: 404,
  });
  expect((await call('GET /privacy/requests', { query: { state: 'closed' } })).data).toMatchObject([
    { state: 'done', applicant: null },
  ]);
  await eventually(async () => expect((await call('GET /applicants/counts')).data.total).toBe(0));
  expect(await actsOf(company)).toEqual(['privacy.hold-placed', 'privacy.hold-lifted', 'privacy.erased']);

  expect((await company.addApplicant(job, { person: { email } }))._id).not.toBe(applicant._id);
});

test('a request that came by letter is recorded, extended once and declined, in the candidate’s language', async () => {
  const company = await newInterviewing();
  const { call } = company;
  const email = `de.${company.applicant.personalInfo.email}`;
  const job = await company.publishJob({ language: 'de' });
  await call('POST /applicants', {
    body: { personalInfo: { firstName: 'Jo', email }, position: { jobId: job._id } },
  });
  const record = async (body) =>
    (await call('POST /privacy/requests', { body: { email, kind: 'erasure', ...body } })).data;
  await expect(record({ email: 'nobody@example.com' })).rejects.toMatchObject({ code: 'NO_SUCH_CANDIDATE' });
  await expect(record({ receivedOn: '2999-01-01' })).rejects.toMatchObject({ code: 'RECEIVED_IN_FUTURE' });

  const request = await record({ email: email.toUpperCase(), receivedOn: '2026-01-31' });
  expect(request.dueAt).toMatch(/^2026-02-28/);
  expect((await record({}))._id).toBe(request._id);
  // Its reminder is due.
  await eventually(async () =>
    expect((await call('GET /notifications')).data.map(({ kind }) => kind)).toContain('privacy-request'),
  );

  expect((await answer(company, 'extend', request, { reason: 'Viele <b>Akten</b>' })).data.dueAt).toMatch(
    /^2026-04-30/,
  );
  const { Text, HTML } = await mailTo(email, /braucht mehr Zeit/);
  expect(Text).toMatch(/30\. April 2026[^]*Viele <b>Akten<\/b>/);
  expect(HTML).not.toContain('<b>Akten');
  await expect(answer(company, 'extend', request, { reason: 'Again' })).rejects.toMatchObject({
    code: 'REQUEST_EXTENDED',
  });
  await answer(company, 'decline', request, { reason: 'Laufendes Verfahren' });
  expect((await mailTo(email, /abgelehnt/)).Text).toContain('Laufendes Verfahren');
  expect(await openRequests(company)).toEqual([]);
});

test('a link that was not used within its week confirms nothing', async () => {
  const company = await newCompany();
  const { _id: applicantId, personalInfo } = await company.addApplicant(await company.publishJob());
  const request = await requestOf(personalInfo.email, 'erasure');
  await withDatabase('muster_applicants', (database) =>
    database.collection('privacy_requests').updateOne({ applicantId }, { $set: { expiresAt: new Date(0) } }),
  );
  await expect(request.confirm()).rejects.toMatchObject({ code: 'LINK_INVALID' });
  expect((await clientWith()('GET /applications/:token', { params: request.page })).data.requests).toEqual(
    [],
  );
});
