import { expect, test } from '@jest/globals';
import { apply, eventually, mailsTo, mailTo, newCompany, NURSE, pdfOf, uniqueEmail } from '@muster/testing';

async function withJob() {
  const company = await newCompany();
  const { call } = company;
  const job = await company.publishJob();
  async function upload(resume: File) {
    const { processorId } = await call('POST /applicants/upload-resume', {
      body: { jobId: job._id },
      resume,
    });
    const status = await eventually(async () => {
      const answer = await call('GET /applicants/resume-status/:processorId', { params: { processorId } });
      expect(answer.status).not.toBe('processing');
      return answer;
    });
    return {
      ...status,
      applicant: (await call('GET /applicants/:id', { params: { id: status.applicantId } })).data,
    };
  }
  return { ...company, job, upload };
}

const NAMELESS =
  'EXPERIENCE\n\nRegistered Nurse, Lakeview Hospital, 2018 - 2024\n- Led wound care on a surgical ward\n';

test('an upload becomes a scored applicant who gets no mail, until they apply themselves', async () => {
  const { upload, job, screened } = await withJob();
  const email = uniqueEmail();
  const { status, extracted, applicant } = await upload(await pdfOf({ ...NURSE, email }));
  expect([status, extracted]).toEqual(['completed', { text: applicant.resume.text }]);
  expect(applicant).toMatchObject({
    personalInfo: { firstName: 'Amara', lastName: 'Okafor', email },
    source: { platform: 'resume_upload' },
    status: { current: 'shortlisted' },
  });

  await apply(job, { person: { email }, coverLetter: 'My own words' });
  expect(await screened(email)).toMatchObject({
    _id: applicant._id,
    coverLetter: 'My own words',
    furtherSubmissions: [{}],
  });
  await mailTo(email, /Application received/);
  expect(await mailsTo(email)).toHaveLength(1);
});

test('uploads of one person make one applicant', async () => {
  const { upload, call } = await withJob();
  const files = [await pdfOf(), await pdfOf({ ...NURSE, skills: ['Triage'] })];
  const uploads = await Promise.all(files.map(upload));
  expect(uploads.map(({ isRepeat }) => isRepeat).sort()).toEqual([false, true]);
  expect((await call('GET /applicants')).data).toHaveLength(1);
});

test('two people under an agency’s address stay two', async () => {
  const { upload } = await withJob();
  const first = await upload(await pdfOf());
  expect(await upload(await pdfOf({ ...NURSE, name: 'Lucia Ferreira' }))).toMatchObject({
    isRepeat: false,
    applicant: { personalInfo: { firstName: 'Lucia', email: '' } },
  });
  expect(first.applicant.personalInfo.email).toBe(NURSE.email);
});

test('an application does not replace an upload that a recruiter has amended', async () => {
  const { upload, job, call } = await withJob();
  const email = uniqueEmail();
  const params = { id: (await upload(await pdfOf({ ...NURSE, email }))).applicantId };
  await call('PUT /applicants/:id/resume', { params, body: { skills: [{ name: 'Triage' }] } });
  await apply(job, { person: { email }, coverLetter: 'My own words' });
  expect((await call('GET /applicants/:id', { params })).data).toMatchObject({
    resume: { corrected: ['skills'] },
    evaluationBasis: { by: { name: 'Rita Moreno' } },
    furtherSubmissions: [{ coverLetter: 'My own words' }],
  });
});

test('a readable copy takes the place of an applicant’s unreadable file, and of nothing else', async () => {
  const { upload, job, addApplicant } = await withJob();
  const torn = new File(['%PDF-1.4 torn'], 'torn.pdf');
  const { _id, personalInfo } = await addApplicant(job, {
    resume: torn,
    coverLetter: 'Mine',
    person: { firstName: 'Amara' },
  });
  const { applicant } = await upload(await pdfOf({ ...NURSE, email: personalInfo.email }));
  expect(applicant).toMatchObject({
    _id,
    personalInfo,
    coverLetter: 'Mine',
    status: { current: 'shortlisted' },
    furtherSubmissions: [{ resume: { fileName: 'torn.pdf' } }],
  });
});

test('resumes without an address stay apart, and can be given one', async () => {
  const { upload, call, job, screened } = await withJob();
  const [one, other] = [
    await upload(new File([NAMELESS], 'one.txt')),
    await upload(new File([`${NAMELESS}- Ran triage\n`], 'other.txt')),
  ];
  expect(await upload(new File([NAMELESS], 'copy.txt'))).toMatchObject({
    isRepeat: true,
    applicantId: one.applicantId,
  });
  expect(one.applicant.personalInfo).toMatchObject({ firstName: 'one.txt', email: '' });
  expect(one.applicant.candidateId).not.toBe(other.applicant.candidateId);

  const offer = () => call('POST /interviews/schedule/ai', { body: { applicantId: one.applicantId } });
  await expect(offer()).rejects.toMatchObject({ code: 'NO_EMAIL_ADDRESS' });
  const email = uniqueEmail();
  await call('PUT /applicants/:id/resume', {
    params: { id: one.applicantId },
    body: { firstName: 'Ana', lastName: 'Sol', email },
  });
  expect((await call('GET /applicants', { query: { search: 'ana sol' } })).data).toMatchObject([
    { personalInfo: { email } },
  ]);
  await expect(
    call('PUT /applicants/:id/resume', { params: { id: other.applicantId }, body: { email } }),
  ).rejects.toThrow('Another applicant');
  await apply(job, { person: { email } });
  expect((await screened(email))._id).toBe(one.applicantId);
});

test('a file that cannot be read is kept, says why, and can be given a name', async () => {
  const { upload, call } = await withJob();
  const uploaded = await upload(new File(['%PDF-1.4 torn'], 'Jo Bloggs.pdf'));
  expect(uploaded).toMatchObject({
    status: 'failed',
    message: 'Failed to process resume',
    cause: 'corrupt',
    applicant: { personalInfo: { firstName: 'Jo Bloggs.pdf' }, status: { current: 'reviewing' } },
  });
  const body = { firstName: 'Jo', lastName: 'Bloggs', email: uniqueEmail() };
  const { data } = await call('PUT /applicants/:id/resume', { params: { id: uploaded.applicantId }, body });
  expect(data.personalInfo).toMatchObject(body);
});

test('it needs a job and a document, and the public form keeps to its three types', async () => {
  const { upload, call, job } = await withJob();
  await expect(call('POST /applicants/upload-resume', { body: {}, resume: await pdfOf() })).rejects.toThrow(
    'Please select a job position first',
  );
  await expect(
    upload(new File([Buffer.from('89504e470d0a1a0a0000000d', 'hex')], 'cv.pdf')),
  ).rejects.toMatchObject({ status: 415 });
  await expect(apply(job, { resume: new File([NAMELESS], 'cv.doc') })).rejects.toMatchObject({
    code: 'FILE_TYPE_UNSUPPORTED',
  });
});
