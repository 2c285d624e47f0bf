import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { createClient } from '@muster/contracts/client';
import { ModelServer } from '@muster/testing';
import { cleanUp, eventually, launch } from './testing/launch';

const server = await ModelServer.start();
afterAll(() => Promise.all([cleanUp(), server.stop()]));

test('a model that is half set up stops the start', async () => {
  const muster = await launch({ AI_PROVIDER: 'openai-compatible', AI_BASE_URL: server.url });
  expect(await muster.exitCode).not.toBe(0);
  expect(muster.stderr).toContain('AI_MODEL: not set');
}, 240_000);

test('the operator’s model drafts, and a template steps in when it fails', async () => {
  const muster = await (
    await launch({ ...server.settings('openai-compatible'), AI_TIMEOUT_SECONDS: '10' })
  ).ready();
  const as = (token?: string) => createClient({ baseUrl: `${muster.run.url}/api`, token: () => token });
  const { token } = await as()('POST /auth/register', {
    body: { firstName: 'Ada', lastName: 'Byron', email: 'ada@example.com', password: 'Correct-horse-9' },
  });
  await as(token)('POST /companies', {
    body: { name: 'Engines', domain: 'example.com', industry: 'Other', size: '1-10' },
  });
  const job = {
    jobTitle: 'Cuisinier',
    language: 'fr',
    salary: { min: 31_415 },
    location: { address: '1 rue Basse' },
  };
  const draft = async (field, existingContent = '') =>
    (await as(token)('POST /jobs/generate-ai-content', { body: { ...job, field, existingContent } })).data;

  server.willReply({
    output: { content: '**Vous** cuisinerez pour quarante couverts.<img src=x onerror=y>\n\n- Midi' },
  });
  expect(await draft('description', '<p>Quarante couverts</p>')).toMatchObject({
    source: 'model',
    model: server.model,
    contentHtml:
      '<p>Vous cuisinerez pour quarante couverts.&lt;img src=x onerror=y&gt;</p><ul><li>Midi</li></ul>',
  });
  const [{ instructions, material }] = server.requests;
  expect(instructions).toContain('French');
  expect(JSON.parse(material)).toMatchObject({ jobTitle: 'Cuisinier', existingContent: 'Quarante couverts' });
  expect(material).not.toMatch(/31415|rue Basse/);

  server.willReply(
    { status: 429, retryAfter: 0 },
    { output: { items: [] } },
    { output: { items: ['- Cuire', 'Cuire', ''] } },
  );
  expect(await draft('responsibilities')).toMatchObject({ source: 'model', items: ['Cuire'] });

  server.willReply('hang');
  const fallback = { source: 'template', items: expect.arrayContaining(['Connaissance des allergènes']) };
  expect(await draft('requirements')).toMatchObject({ ...fallback, reason: 'timeout' });
  expect(server.refusals).toEqual([]);

  const key = server.apiKey;
  server.apiKey = 'sk-rotated';
  expect(await draft('requirements')).toMatchObject({ ...fallback, reason: 'unauthorized' });
  const log = () => readFileSync(muster.file('logs/jobs.log'), 'utf8');
  await eventually(() => log().includes('unauthorized'));
  expect(log() + muster.stdout + muster.stderr).not.toContain(key);
}, 240_000);
