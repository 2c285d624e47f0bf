import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { afterEach, expect, test } from '@jest/globals';
import { freePort } from '../bin/lib/ports.js';
import { cleanUp, launch, temporaryFolder } from './testing/launch';

afterEach(cleanUp);

async function refusal(settings) {
  const muster = await launch(settings);
  expect(await muster.exitCode).toBe(1);
  expect(muster.stdout).toBe('');
  expect(muster.stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(muster.file('processes.json'))).toBe(false);
  return muster.stderr;
}

test('a busy port is named', async () => {
  const squatter = createServer().listen(0, '127.0.0.1').unref();
  await once(squatter, 'listening');
  const { port } = squatter.address();
  expect(await refusal({ PORT: String(port) })).toContain(`Port ${port} is already in use`);
  expect(await refusal({ METRICS_PORT: String(port) })).toMatch(/already in use.* set METRICS_PORT/);
  squatter.close();
});

test('metrics may not take the public port', async () => {
  const port = await freePort();
  const message = await refusal({ PORT: String(port), METRICS_PORT: String(port - 5) });
  expect(message).toContain(`Port ${port} cannot serve both`);
});

test('every setting that is not valid is named', async () => {
  const message = await refusal({ PORT: 'eighty', REDIS_URL: 'localhost:6379' });
  expect(message).toMatch(/PORT: .*\n {2}REDIS_URL: expected an address that starts with redis:\/\//);
});

test('with no server and no way to install one, one tool is named', async () => {
  const empty = temporaryFolder();
  const message = await refusal({ PATH: empty, XDG_CACHE_HOME: empty, MAMBA_EXE: '', CONDA_EXE: '' });
  expect(message).toContain('MongoDB is not installed. Install micromamba');
  expect(message).toContain('Compose file');
});

test('a data folder that is a file is refused', async () => {
  const file = `${temporaryFolder()}/data`;
  writeFileSync(file, '');
  expect(await refusal({ MUSTER_DATA: file })).toContain(`The data folder ${file} cannot be used`);
});

test('damaged secrets are never replaced by new ones', async () => {
  const folder = temporaryFolder();
  writeFileSync(`${folder}/secrets.json`, '{"token": "ab');
  expect(await refusal({ MUSTER_DATA: folder })).toContain('secrets.json is damaged');
});
