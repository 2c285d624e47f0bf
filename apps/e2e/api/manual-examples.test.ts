import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { resumeAsPdf } from '@muster/sample-resumes';
import { newCompany, NURSE, stack, stackSettings, uniqueEmail } from '@muster/testing';
import { Redis } from 'ioredis';

const blocksIn = (page) => [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)];
const blocks = blocksIn('docs/api.md');
const [loop, printedByLoop, program, printedByProgram] = blocks.map(([, , text]) => text);

const cwd = mkdtempSync(path.join(tmpdir(), 'muster-manual-'));
afterAll(() => rmSync(cwd, { recursive: true }));

async function run(command, args, settings) {
  const env = { PATH: process.env.PATH, MUSTER_URL: stack().url, ...settings };
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

async function newKey() {
  const { call } = await newCompany();
  return (await call('POST /api-keys', { body: { name: 'Manual', role: 'recruiter' } })).data;
}

test('the loop with curl prints what the page says', async () => {
  expect(blocks.map(([, kind]) => kind)).toEqual(['sh', 'text', 'js', 'text']);
  writeFileSync(path.join(cwd, 'resume.pdf'), await resumeAsPdf(NURSE));
  expect(await run('sh', ['-ec', loop], { EMAIL: uniqueEmail() })).toBe(printedByLoop);
});

test('so does the program, even when it meets the rate limit', async () => {
  const { _id, key } = await newKey();
  const redis = new Redis(stackSettings().REDIS_URL);
  await redis.set(`rate:requests:${_id}`, 1e9, 'EX', 2).finally(() => redis.disconnect());
  expect(await run(process.execPath, ['--input-type=module', '-e', program], { MUSTER_API_KEY: key })).toBe(
    printedByProgram,
  );
});

test('the example of a workflow is accepted', async () => {
  const [[, , example]] = blocksIn('docs/reference/workflows.md');
  const answer = await run('sh', ['-ec', example], { MUSTER_API_KEY: (await newKey()).key });
  expect(JSON.parse(answer)).toMatchObject({ success: true, data: { name: 'Call the strongest' } });
});
