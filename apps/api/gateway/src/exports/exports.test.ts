import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  archiveOf,
  bytesAt,
  eventually,
  http,
  newCompany,
  newInterviewing,
  pdfOf,
  stack,
  timeIn,
  withDatabase,
} from '@muster/testing';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';

async function rowsOf({ token }, list, { headers = {}, delimiter = ',' } = {}) {
  const { status, body } = await http('GET', `/exports/${list}`, { token, headers });
  expect(status).toBe(200);
  return parse(body, { bom: true, columns: true, delimiter });
}

const logOf = async ({ call }, action) => (await call('GET /audit-log', { query: { action } })).data;

test('a list is exported with its filters, in the reader’s language and zone, and text stays text', async () => {
  const company = await newCompany();
  const job = await company.publishJob();
  const enter = async (personalInfo) =>
    (await company.call('POST /applicants', { body: { personalInfo, position: { jobId: job._id } } })).data;
  const zoe = await enter({ firstName: '=HYPERLINK("x")', lastName: 'Zoë; "Z"', phone: '0301234567' });
  await enter({ firstName: 'Other' });
  await company.call('PATCH /applicants/:id/tags', { params: { id: zoe._id }, body: { add: ['Nights'] } });

  const query = 'applicants?tag=Nights&knockOut=false&sort=name&sheetZone=Asia/Tokyo';
  const inTokyo = new Date(Date.parse(zoe.createdAt) + 9 * 3_600_000)
    .toISOString()
    .slice(0, 19)
    .replace('T', ' ');
  const rows = await rowsOf(company, `${query}&separator=;`, {
    headers: { 'accept-language': 'de' },
    delimiter: ';',
  });
  expect(rows).toEqual([
    expect.objectContaining({ Vorname: `'=HYPERLINK("x")`, Nachname: 'Zoë; "Z"', Telefon: "'0301234567" }),
  ]);
  expect(Object.entries(rows[0]).find(([heading]) => heading.includes('Asia/Tokyo'))?.[1]).toBe(inTokyo);

  const response = await fetch(`${stack().url}/api/exports/${query}&format=xlsx`, {
    headers: { authorization: `Bearer ${company.token}` },
  });
  const sheet = strFromU8(
    unzipSync(new Uint8Array(await response.arrayBuffer()))['xl/worksheets/sheet1.xml'],
  );
  expect(sheet).toMatch(/>=HYPERLINK.*>0301234567</);
  expect(sheet).not.toMatch(/<f>|Other/);

  const { data: bulk } = await company.call('POST /bulk-actions', {
    body: { action: { kind: 'export', format: 'xlsx' }, ids: [zoe._id] },
  });
  await eventually(async () => {
    const { file } = (await company.call('GET /bulk-actions/:bulkId', { params: { bulkId: bulk._id } })).data;
    expect(strFromU8(unzipSync(await bytesAt(file.url))['xl/worksheets/sheet1.xml'])).toContain(
      '>0301234567<',
    );
  });
  expect((await logOf(company, 'export.list')).map(({ subject }) => subject)).toEqual(
    Array(3).fill('applicants'),
  );
});

test('a list of several pages has each row once, under one row of headings', async () => {
  const company = await newCompany();
  const entries = Array.from({ length: 1100 }, (_, index) => ({
    _id: company.company._id.slice(-20) + index.toString(16).padStart(4, '0'),
    companyId: company.company._id,
    at: new Date(0),
    action: 'team.invited',
    actor: { userId: company.user._id, name: 'Rita' },
    subject: String(index),
    changes: [],
    address: '',
  }));
  await withDatabase('muster_auth', (database) => database.collection('audit_log').insertMany(entries));

  const rows = await rowsOf(company, 'audit-log?action=team.invited');
  expect(rows.map((row) => row.Concerning).reverse()).toEqual(entries.map(({ subject }) => subject));
  const archived = (await archiveOf(company)).read('records/auth/audit_log.jsonl');
  expect(archived.filter(({ action }) => action === 'team.invited').map(({ _id }) => _id)).toEqual(
    entries.map(({ _id }) => _id),
  );
});

test('each list has its own columns, and a refusal is no export', async () => {
  const clinic = await newInterviewing();
  await clinic.schedule(timeIn(3));
  await clinic.call('POST /job-distribution/expenses', { body: { board: 'indeed', amount: 12.5 } });

  expect(await rowsOf(clinic, 'jobs')).toMatchObject([{ Job: clinic.job.title, Status: 'active' }]);
  expect(await rowsOf(clinic, 'interviews')).toMatchObject([
    { Job: clinic.job.title, Interviewers: 'Rita Moreno' },
  ]);
  expect(await rowsOf(clinic, 'members')).toMatchObject([{ Email: clinic.user.email, Role: 'admin' }]);
  expect(await rowsOf(clinic, 'expenses')).toMatchObject([{ 'Amount (USD)': '12.5' }]);
  const before = (await logOf(clinic, 'export.list')).length;
  expect((await http('GET', '/exports/applicants?search=(', { token: clinic.token })).status).toBe(400);
  expect(await logOf(clinic, 'export.list')).toHaveLength(before);
});

test('the archive holds the company’s records and files, and no credential', async () => {
  const [clinic, other, resume] = [await newCompany(), await newCompany(), await pdfOf()];
  const applicant = await clinic.addApplicant(await clinic.publishJob(), { resume });
  await other.publishJob();
  await clinic.call('PUT /job-distribution/credentials/:kind', {
    params: { kind: 'indeed-apply' },
    body: { id: 'client', secret: 'a-provider-secret' },
  });

  const { manifest, parts, read } = await archiveOf(clinic);
  expect(manifest).toMatchObject({ format: 1, company: { id: clinic.company._id }, missingFiles: [] });
  expect(read('records/applicants/applicants.jsonl')).toMatchObject([
    { _id: applicant._id, createdAt: { $date: expect.any(String) } },
  ]);
  const [file] = read('files.jsonl');
  expect(file.path).toMatch(/\.pdf$/);
  expect(parts[file.path]).toEqual(new Uint8Array(await resume.arrayBuffer()));

  const everything = manifest.collections.map(({ path }) => strFromU8(parts[path])).join('');
  expect(everything).not.toMatch(
    new RegExp(`${other.company._id}|argon2|a-provider-secret|"v1\\.[\\w-]{16}\\.`),
  );
  expect(await logOf(clinic, 'export.company')).toHaveLength(1);

  // A new collection travels unless it says otherwise, so whoever adds one must decide here.
  const documented = readFileSync('docs/reference/archive.md', 'utf8')
    .split('## The collections')[1]
    .split('\n## ')[0];
  expect([...documented.matchAll(/`(\w+)`/g)].map(([, name]) => name).sort()).toEqual(
    [...new Set(manifest.collections.map(({ name }) => name))].sort(),
  );
});

test('an archive’s address stops working when its holder is no longer an admin', async () => {
  const clinic = await newCompany();
  const sam = await clinic.addMember('admin');
  const { url } = (await sam.call('POST /company-archive')).data;
  await clinic.call('PUT /team/members/:userId', {
    params: { userId: sam.user._id },
    body: { role: 'recruiter' },
  });
  expect([(await fetch(url)).status, (await fetch(`${url}x`)).status]).toEqual([403, 404]);
});
