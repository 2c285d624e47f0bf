import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { beforeAll, expect, test } from '@jest/globals';
import { failure } from '@muster/contracts';
import { http, newCompany, pdfOf, stack, uniqueEmail } from '@muster/testing';

let company, job;
beforeAll(async () => {
  company = await newCompany();
  job = await company.publishJob();
});

const refusalOf = ({ status, body }) => ({ status, ...failure.parse(body) });
const postJob = async (body, headers = {}) =>
  refusalOf(await http('POST', '/jobs', { token: company.token, body, headers }));

function submit(resume?: File, fields = {}) {
  const form = new FormData();
  if (resume) form.set('resume', resume);
  const personalInfo = JSON.stringify({ firstName: 'A', lastName: 'B', email: uniqueEmail(), phone: '1' });
  for (const [name, value] of Object.entries({
    personalInfo,
    position: JSON.stringify({ id: job._id }),
    ...fields,
  })) {
    form.set(name, value);
  }
  return http('POST', '/applicants/submit-application', { body: form });
}

const pdfOfSize = (bytes: number) => new File(['%PDF-1.7\n', new Uint8Array(bytes - 9)], 'resume.pdf');

test('malformed JSON is named as such', async () => {
  expect(await postJob('{"title": ')).toMatchObject({
    status: 400,
    code: 'MALFORMED_JSON',
    message: expect.stringContaining('not valid JSON'),
  });
});

test('JSON over the limits of size and depth is refused by name', async () => {
  expect(await postJob({ title: 'x'.repeat(8_000_000) })).toMatchObject({
    status: 413,
    message: expect.stringContaining('1 MB'),
  });
  expect(await postJob('['.repeat(33) + ']'.repeat(33))).toMatchObject({
    status: 400,
    code: 'JSON_TOO_DEEP',
  });
});

test('JSON with a byte-order mark is read', async () => {
  const body = `\uFEFF${JSON.stringify({ title: 'Porter', description: 'Move patients' })}`;
  expect((await http('POST', '/jobs', { token: company.token, body })).status).toBe(201);
});

test('each wrong field is named, and an object cannot stand for a string', async () => {
  const { status, issues } = await postJob({ title: { $ne: null }, salary: { min: 9, max: 1 } });
  expect(status).toBe(400);
  expect(issues.map(({ path }) => path)).toEqual(['title', 'description', 'salary.max']);
});

test('a wrong content type, address or cursor gets the same shape of failure', async () => {
  const { token } = company;
  expect(await postJob('title=x', { 'content-type': 'text/plain' })).toMatchObject({ status: 415 });
  expect(refusalOf(await http('POST', '/applicants/submit-application', { body: {} }))).toMatchObject({
    status: 415,
    message: 'This call takes multipart/form-data',
  });
  expect(refusalOf(await http('GET', '/nowhere'))).toMatchObject({ status: 404, code: 'NOT_FOUND' });
  expect(refusalOf(await http('GET', '/jobs/%E0%A4%A'))).toMatchObject({ status: 400 });
  expect(refusalOf(await http('GET', '/jobs/not-an-id'))).toMatchObject({
    status: 404,
    message: 'Job not found',
  });
  expect(refusalOf(await http('GET', '/jobs?cursor=abc', { token }))).toMatchObject({
    status: 400,
    code: 'INVALID_CURSOR',
  });
});

test('a file is judged by its content, not its name or declared type', async () => {
  const disguised = new File(['MZ this is a program'], 'resume.pdf', { type: 'application/pdf' });
  expect(refusalOf(await submit(disguised))).toMatchObject({
    status: 415,
    message: 'Please upload a PDF or Word document for your resume',
  });
  expect((await submit(new File([await pdfOf()], 'cv', { type: 'application/octet-stream' }))).status).toBe(
    201,
  );
});

test('a file of 5 MB is taken, and one byte more is not', async () => {
  const limit = 5 * 1024 * 1024;
  expect((await submit(pdfOfSize(limit))).status).toBe(201);
  for (const size of [limit + 1, 10 * limit]) {
    expect(refusalOf(await submit(pdfOfSize(size)))).toMatchObject({
      status: 413,
      message: 'Resume file size must be less than 5MB',
    });
  }
});

test('a missing or empty file and a malformed field each say what is wrong', async () => {
  expect(refusalOf(await submit())).toMatchObject({ status: 400, message: 'Please upload your resume' });
  expect(refusalOf(await submit(new File([], 'resume.pdf')))).toMatchObject({
    status: 400,
    code: 'FILE_EMPTY',
  });
  expect(refusalOf(await submit(await pdfOf(), { personalInfo: '{"firstName"' }))).toMatchObject({
    status: 400,
    message: 'personalInfo: This field is not valid JSON',
  });
});

test('a form that breaks off is a client’s mistake', async () => {
  const body = '--x\r\nContent-Disposition: form-data; name="resume"; filename="a.pdf"\r\n\r\n%PDF-1.7';
  const answer = await http('POST', '/applicants/submit-application', {
    body,
    headers: { 'content-type': 'multipart/form-data; boundary=x' },
  });
  expect(refusalOf(answer)).toMatchObject({ status: 400, code: 'MALFORMED_REQUEST' });
});

test.each(['/indeed/applications/unknown', '/jobtarget/webhooks/unknown/job/applications'])(
  'a delivery to %s is refused before its body has come',
  async (path) => {
    const sending = request(`${stack().url}/api${path}`, {
      method: 'POST',
      headers: { 'content-length': 1000 },
    });
    sending.write('{');
    const [response] = await once(sending, 'response');
    expect(await json(response)).toMatchObject({ code: 'DELIVERY_ADDRESS_NOT_FOUND' });
    sending.destroy();
  },
);

test('a search too long even for an address is refused by name', async () => {
  expect(refusalOf(await http('GET', `/applicants?search=${'a'.repeat(100_000)}`))).toMatchObject({
    status: 431,
    message: expect.stringContaining('1000 characters'),
  });
});

test('a cursor whose value is of another type is refused', async () => {
  await company.publishJob();
  const { nextCursor } = (await company.call('GET /jobs', { query: { limit: 1 } })).page;
  const position = { ...JSON.parse(Buffer.from(nextCursor, 'base64url').toString()), value: 'text' };
  const cursor = Buffer.from(JSON.stringify(position)).toString('base64url');
  await expect(company.call('GET /jobs', { query: { cursor } })).rejects.toMatchObject({
    code: 'INVALID_CURSOR',
  });
});

test('a link’s length counts the scheme that is added to it', async () => {
  const save = (length) => company.call('PUT /interviews/me', { body: { meetingLink: 'a'.repeat(length) } });
  await expect(save(493)).rejects.toMatchObject({ issues: [{ code: 'too_long', limit: 500 }] });
  expect((await save(492)).data.meetingLink).toHaveLength(500);
});

test('a zone that MongoDB does not know still has a today', async () => {
  const { healthCheck } = await company.call('GET /indeed/health-check', { query: { timeZone: 'utc' } });
  expect(healthCheck.totalApplicationsToday).toBe(0);
});
