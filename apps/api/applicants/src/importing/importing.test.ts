import { expect, test } from '@jest/globals';
import {
  eventually,
  filesIn,
  http,
  hurry,
  importsOf,
  mailsTo,
  mailTo,
  newAutomating,
  newCompany,
  pdfOf,
  uniqueEmail,
  withDatabase,
} from '@muster/testing';
import { strToU8, zipSync } from 'fflate';

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const stored = (collection, filter) =>
  withDatabase('muster_applicants', (db) => db.collection(collection).find(filter).toArray());

async function importing(company) {
  company ??= await newCompany();
  const { call } = company;
  const list = async (query = {}) =>
    (await call('GET /applicants', { query: { sort: 'name', ...query } })).data;
  return {
    ...company,
    ...importsOf(company),
    list,
    names: async (query) => (await list(query)).map(({ personalInfo }) => personalInfo.firstName),
    jobs: async () => (await call('GET /jobs')).data,
    untilCounted: (byStatus) =>
      eventually(async () =>
        expect((await call('GET /applicants/counts')).data.byStatus).toMatchObject(byStatus),
      ),
  };
}

test('a history comes in with its stages, notes, dates and resumes, and nobody hears of it', async () => {
  const company = await importing(await newAutomating());
  const { call, job, preview, start, settled, list, jobs, read, untilCounted } = company;
  for (const trigger of ['on_application', 'on_score_change', 'on_tag_add'])
    await company.automate(trigger, [], [['send_email', { template: 'hello' }]]);
  const [ada, bo, cy] = ['ada', 'bo', 'cy'].map(uniqueEmail);
  const table = `Name,Email,Job,Stage,Status,Source,Tags,Notes,Applied,Hired at,Resume
    Ada Quill,${ada},${job.title.toUpperCase()},New,Active,LinkedIn,"icu, nights",Call after 5,${daysAgo(40)},,ada.pdf
    Bo Lind,${bo},Porter,Trial shift,Rejected,Referral,,,${daysAgo(3000)},,
    Cy Wu,${cy},Porter,Offer,Hired,Referral,,,${daysAgo(30)},${daysAgo(20)},
    Di Ho,,Porter,,Hired,,,,${daysAgo(10)},,`;
  const zip = zipSync({
    'people.csv': strToU8(table),
    'cv/ada.pdf': new Uint8Array(await (await pdfOf()).arrayBuffer()),
    'spare.pdf': strToU8('%PDF-'),
  });

  const previewed = await preview(zip, {}, 'history.zip');
  expect(previewed.preview).toMatchObject({
    expected: { added: 4, resumes: 1 },
    jobs: [{ title: 'Porter', rows: 3 }, { jobId: job._id }],
    unusedFiles: 1,
    retention: { rows: 1, isApplied: false },
  });
  expect(await jobs()).toHaveLength(1);
  const [{ file }] = await stored('import_drafts', { _id: previewed._id });
  await settled(await start(previewed), ({ resumesWaiting }) => resumesWaiting === 0);

  const first = await read((await list({ search: 'quill', tag: 'icu', source: 'linkedin' }))[0]);
  expect(first).toMatchObject({
    position: { jobId: job._id },
    status: { current: 'new' },
    createdAt: `${daysAgo(40)}T00:00:00.000Z`,
  });
  expect(first.aiEvaluation.overallScore.value).toBeGreaterThan(70);
  expect(JSON.stringify(await call('GET /applicants/:id/timeline', { params: { id: first._id } }))).toContain(
    'Call after 5',
  );
  expect((await read((await list({ status: 'rejected' }))[0])).status).toMatchObject({
    awaitingConfirmation: false,
    history: [
      { status: 'new' },
      { stage: { name: 'Trial shift' }, status: 'interview' },
      { status: 'rejected' },
    ],
  });
  const [porter] = await jobs();
  expect([porter.title, porter.status, (await http('GET', `/jobs/${porter._id}`)).status]).toEqual([
    'Porter',
    'draft',
    404,
  ]);

  // The company began with one applicant.
  await untilCounted({ new: 2, rejected: 1, hired: 2 });
  expect((await call('GET /applicants/facets')).data.tags).toEqual(['icu', 'nights']);
  // Only the hire whose date is known has a time to hire.
  await eventually(async () => {
    const { data } = await call('GET /analytics', { query: { from: daysAgo(45), to: daysAgo(5) } });
    expect(data.current).toMatchObject({
      applications: { count: 3 },
      timeToHire: { count: 2, median: 10, lowerQuartile: 10 },
    });
  });

  // What a later application sets off has overtaken anything that the import could have.
  const later = await company.addApplicant(job);
  await mailTo(later.personalInfo.email, /Hello/);
  expect((await Promise.all([ada, bo, cy].map(mailsTo))).flat()).toEqual([]);
  expect(await company.runs({ applicantId: first._id })).toEqual([]);
  expect(JSON.stringify(await call('GET /notifications'))).not.toMatch(/Quill|Lind|Wu/);
  expect((await call('GET /audit-log')).data[0]).toMatchObject({
    action: 'import.started',
    subject: 'history.zip',
  });
  await eventually(async () => expect(await filesIn(file.key)).toEqual([]));
});

test('a JSON Resume is read and scored as a resume', async () => {
  const { bringIn, publishJob, screened } = await importing();
  const job = await publishJob();
  const resume = {
    basics: { name: 'Ada Quill', email: uniqueEmail() },
    work: [{ name: 'Lakeview Hospital', position: 'Registered Nurse', startDate: '2017-03-01' }],
    skills: [{ name: 'Wound care', keywords: ['Triage'] }],
  };
  await bringIn(JSON.stringify(resume), { jobs: [{ name: '', job: job.title }] });
  expect((await screened(resume.basics.email, job._id)).resume.parsedData).toMatchObject({
    experience: [{ title: 'Registered Nurse', company: 'Lakeview Hospital' }],
    skills: [{ name: 'Wound care' }, { name: 'Triage' }],
  });
});

test('a resume waits for its score until the job that the import made is written', async () => {
  const { call, bringIn, screened } = await importing();
  const resume = {
    basics: { name: 'Ada Quill', email: uniqueEmail() },
    work: [{ name: 'Lakeview Hospital', position: 'Registered Nurse', startDate: '2017-03-01' }],
  };
  await bringIn(JSON.stringify(resume));
  const read = await screened(resume.basics.email);
  expect([read.resume.parseStatus.status, read.aiEvaluation]).toEqual(['completed', undefined]);

  const params = { id: read.position.jobId };
  await call('PUT /jobs/:id', {
    params,
    body: { title: 'Registered Nurse', description: 'Nursing on a ward.' },
  });
  expect((await call('GET /jobs/:id/scores', { params })).data.outdated).toBe(1);
  await call('POST /jobs/:id/rescore', { params });
  await eventually(async () =>
    expect((await screened(resume.basics.email)).aiEvaluation.overallScore.value).toBeGreaterThan(30),
  );
});

test('questions stop the start, and choices answer them', async () => {
  const { preview, choose, start, list, publishJob } = await importing();
  const job = await publishJob();
  const run = await preview('Who;When;Step\nAda Quill;03/04/2026;Parked', {
    columns: [{ column: 'When', field: 'appliedAt' }],
  });
  expect(run.preview).toMatchObject({
    questions: ['name-column', 'date-order'],
    dates: { row: 2, value: '03/04/2026' },
  });
  await expect(start(run)).rejects.toMatchObject({ code: 'IMPORT_NOT_READY' });
  await expect(choose(run, { jobs: [{ name: '', job: run._id }] })).rejects.toMatchObject({
    issues: [{ path: 'jobs.0.job' }],
  });

  await choose(run, {
    dateOrder: 'dmy',
    columns: [...run.choices.columns, { column: 'A', field: 'fullName' }],
    jobs: [{ name: '', job: job._id }],
    stages: [{ name: 'Parked', status: 'shortlisted', keepsName: false }],
  });
  await start(run);
  expect(await list()).toMatchObject([
    {
      position: { jobId: job._id },
      status: { stage: { id: 'shortlisted' } },
      createdAt: '2026-04-03T00:00:00.000Z',
    },
  ]);
  await expect(choose(run, {})).rejects.toMatchObject({ code: 'IMPORT_STARTED' });
});

test('a repeat adds nobody, and the refused rows can be corrected and imported', async () => {
  const { bringIn, refusedRows, names, jobs, publishJob, addApplicant } = await importing();
  const job = await publishJob();
  const { email } = (await addApplicant(job)).personalInfo;
  const table = `Name,Email,Phone,Job,Notes
    Ada Quill,ada@example.com,,Porter,
    Bo Lind,,0123456789,Porter,
    Bo Lind,,0987654321,Porter,
    Ada Q,ADA@example.com,,porter,
    Cy Wu,cy at example.com,,Porter,=1+1
    Amara O,${email},,${job.title},`;
  const run = await bringIn(table);
  expect(run.counts).toMatchObject({ added: 3, known: 0, refused: 3 });
  const refused = await refusedRows(run);
  expect(refused.trim().split('\r\n').slice(1)).toEqual([
    expect.stringMatching(/^5,"Row 2 has the same person/),
    expect.stringMatching(/^6,.*not a valid email.*"'=1\+1"$/),
    expect.stringMatching(/^7,.*already has an application/),
  ]);

  expect((await bringIn(table)).counts).toMatchObject({ added: 0, known: 4 });
  expect((await bringIn(refused.replaceAll(' at ', '@'))).counts).toMatchObject({
    added: 1,
    known: 1,
    refused: 1,
  });
  expect(await names()).toEqual(['Ada', 'Amara', 'Bo', 'Bo', 'Cy']);
  expect(await jobs()).toHaveLength(2);
});

test('an undo takes back all that was not worked on, and then the rest if asked', async () => {
  const company = await importing();
  const { call, bringIn, undo, list, names, jobs, untilCounted } = company;
  const job = await company.publishJob();
  const rows = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'].map(
    (name) => `${name} Ng,${uniqueEmail()},${job.title},Trial shift,Fair,Old note`,
  );
  const table = ['Name,Email,Job,Stage,Source,Notes', ...rows, 'Flo Ng,,Porter,Hired,,'].join('\n');
  const run = await bringIn(table);
  const [ada, bo, cy, di] = await list();
  await call('PUT /applicants/:id', { params: { id: ada._id }, body: { status: { current: 'offer' } } });
  await call('POST /applicants/:id/notes', { params: { id: bo._id }, body: { text: 'Called' } });
  await call('POST /conversations/:applicantId/messages', {
    params: { applicantId: cy._id },
    body: { content: 'Hello' },
  });
  await call('DELETE /applicants/:id', { params: { id: di._id } });

  expect((await undo(run)).undo).toMatchObject({ removed: 3, kept: 3 });
  expect(await names()).toEqual(['Ada', 'Bo', 'Cy']);
  expect(await jobs()).toHaveLength(1);

  expect((await undo(run, { includeWorkedOn: true })).undo).toMatchObject({ removed: 6, kept: 0 });
  await untilCounted({ interview: 0, offer: 0, hired: 0 });
  expect((await jobs())[0].pipeline).toEqual(job.pipeline);
  expect((await call('GET /applicants/facets')).data.sources).toEqual([]);
  for (const collection of ['applicants', 'deleted_applicants', 'candidates', 'notes', 'analytics_entries'])
    await eventually(async () =>
      expect(await stored(collection, { companyId: company.company._id })).toEqual([]),
    );
  expect((await call('GET /audit-log')).data[0].action).toBe('import.undone');
  expect((await bringIn(table)).counts.added).toBe(6);
});

test('an application takes the place of a bare new row, and of no other', async () => {
  const { bringIn, publishJob, addApplicant } = await importing();
  const job = await publishJob();
  const [ada, bo] = ['ada', 'bo'].map(uniqueEmail);
  await bringIn(`Name,Email,Job,Stage\nAda Quill,${ada},${job.title},\nBo Lind,${bo},${job.title},Rejected`);
  expect((await addApplicant(job, { person: { email: ada } })).aiEvaluation).toBeDefined();
  expect(await addApplicant(job, { person: { email: bo } })).toMatchObject({
    status: { current: 'rejected' },
    furtherSubmissions: [{ personalInfo: { email: bo } }],
  });
});

test('an erased person leaves the refused rows and waiting files, and is not imported again', async () => {
  const { call, bringIn, preview, settled, refusedRows, list, names, company } = await importing();
  const table =
    'Name,Email,Applied\nAda Quill,ada@example.com,\nAda Quill,ada@example.com,2026-13-45\nBo Lind,,never';
  const run = await bringIn(table);
  expect(await refusedRows(run)).toContain('Quill');
  const waiting = await preview(table);
  const [{ file }] = await stored('import_drafts', { _id: waiting._id });

  await call('POST /applicants/:id/erase', { params: { id: (await list())[0]._id }, body: {} });
  await settled(waiting, ({ state }) => state === 'failed');
  await eventually(async () => expect(await refusedRows(run)).toMatch(/^(?!.*Quill).*Bo Lind/s));
  await eventually(async () => expect(await filesIn(file.key)).toEqual([]));

  const again = await bringIn(table);
  expect(again.problems[0]).toMatchObject({ row: 2, reason: expect.stringContaining('erased') });
  expect(await names()).toEqual([]);
  expect(await refusedRows(again)).not.toMatch(/Quill|ada@/);
  expect(JSON.stringify(await stored('import_problems', { companyId: company._id }))).not.toMatch(/quill/i);
});

test('a file that cannot be read says why, and nothing is kept for long', async () => {
  const { call, preview, bringIn, refusedRows, company } = await importing();
  expect(await preview(Buffer.from('d0cf11e0a1b11ae1', 'hex'))).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('.xls'),
  });
  await expect(preview('')).rejects.toMatchObject({ code: 'IMPORT_FILE_REQUIRED' });
  await preview('Name\nAda Quill');
  await refusedRows(await bringIn('Name,Email\nBo Lind,none at all'));
  for (const queue of ['expire-import', 'forget-refused-rows']) await hurry('applicants', queue, company._id);

  for (const collection of ['import_drafts', 'import_problems', 'import_refused_files'])
    await eventually(async () => expect(await stored(collection, { companyId: company._id })).toEqual([]));
  await eventually(async () =>
    expect((await call('GET /imports')).data).toMatchObject([{ state: 'done', fileName: '' }]),
  );
});
