import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { newCompany, stack, stackSettings } from '@muster/testing';
import { Redis } from 'ioredis';

const blocks = [...readFileSync('docs/api-guide.md', 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)];
const textIn = (language) => blocks.flatMap(([, kind, text]) => (kind === language ? text : [])).join('');

test('the guide’s examples print what it says, even when they meet the rate limit', async () => {
  expect(new Set(blocks.map(([, kind]) => kind))).toEqual(new Set(['sh', 'js', 'text']));
  const { call } = await newCompany();
  const { _id, key } = (await call('POST /api-keys', { body: { name: 'Guide', role: 'recruiter' } })).data;
  const env = { PATH: process.env.PATH, MUSTER_URL: stack().url, MUSTER_API_KEY: key };
  const run = async (program, ...args) => (await promisify(execFile)(program, args, { env })).stdout;

  const fromShell = await run('sh', '-ec', textIn('sh'));
  const redis = new Redis(stackSettings().REDIS_URL);
  await redis.set(`rate:requests:${_id}`, 1e9, 'EX', 2).finally(() => redis.disconnect());
  const fromNode = await run(process.execPath, '--input-type=module', '-e', textIn('js'));
  expect(`${fromShell}\n${fromNode}`).toBe(textIn('text'));
});
