import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { execFileSync, spawn } from 'node:child_process';
import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { createClient } from '@muster/contracts/client';
import { identify, isRunning, pidOf } from '../bin/lib/identity.js';
import { cleanUp, eventually, launch, temporaryFolder } from './testing/launch';

jest.setTimeout(240_000);

const account = {
  firstName: 'Ada',
  lastName: 'Byron',
  email: 'ada@example.test',
  password: 'Correct-horse-9',
};
const apiOf = (muster, token?) => createClient({ baseUrl: `${muster.run.url}/api`, token: () => token });
const started = async (settings?, command?) => (await launch(settings, command)).ready();

describe('a running instance', () => {
  let muster;
  beforeAll(async () => {
    muster = await started();
  });
  afterAll(cleanUp);

  test('is healthy, and says where it and its processes are', async () => {
    const { url, mailUrl, pids } = muster.run;
    expect(url).toBe(`http://localhost:${muster.settings.PORT}`);
    expect(muster.stdout).toContain(url);
    expect(await muster.isHealthy()).toBe(true);
    expect((await fetch(`${mailUrl}/api/v1/messages`)).status).toBe(200);
    expect(Object.keys(pids).sort().join(' ')).toBe(
      'applicants auth gateway interviews jobs mongodb nats notifications redis s3',
    );
    expect(Object.values(pids).map(identify)).not.toContain(undefined);
  });

  test('keeps its secrets from other users of the machine', () => {
    for (const file of ['secrets.json', 'environment.json', 'nats/nats.conf', 'redis/redis.conf']) {
      expect(statSync(muster.file(file)).mode & 0o777).toBe(0o600);
    }
    const commandLines = muster.children.map(commandLineOf).join('\n');
    expect(commandLines).toContain('--replSet');
    for (const secret of Object.values(muster.read('secrets.json')))
      expect(commandLines).not.toContain(secret);
  });

  test.each(['jobs', 'gateway', 'mongodb', 'nats', 'redis', 's3'])(
    'restarts %s when it is killed',
    async (name) => {
      const killed = muster.run.pids[name];
      process.kill(killed, 'SIGKILL');
      await eventually(() => ![killed, undefined].includes(muster.run.pids[name]));
      await eventually(() => muster.isHealthy());
      expect(identify(muster.run.pids[name])).toBeDefined();
      expect(muster.stderr).toContain(`Restarting ${name}: it was killed by SIGKILL`);
    },
  );

  test('turns away a second start on its data folder, and runs on', async () => {
    const second = await launch({ MUSTER_DATA: muster.settings.MUSTER_DATA });
    expect(await second.exitCode).toBe(1);
    expect(second.stderr).toContain(
      `is in use by a Muster that is already running (process ${muster.process.pid})`,
    );
    expect(muster.runningChildren).toHaveLength(11);
    expect(existsSync(muster.file('run.json'))).toBe(true);
  });

  test('shares nothing with another instance', async () => {
    const other = await started();
    await apiOf(other)('POST /auth/register', { body: account });
    await expect(apiOf(muster)('POST /auth/login', { body: account })).rejects.toMatchObject({ status: 401 });
    await other.stop();
    expect(await muster.isHealthy()).toBe(true);
  });

  test('leaves nothing behind after SIGINT', async () => {
    expect(await muster.stop('SIGINT')).toBe(0);
    expect(muster.runningChildren).toEqual([]);
    expect(existsSync(muster.file('run.json'))).toBe(false);
  });
});

describe('stopping and starting again', () => {
  afterEach(cleanUp);

  test('keeps data and sessions, even when MongoDB has to move to another port', async () => {
    const first = await started();
    const { token } = await apiOf(first)('POST /auth/register', { body: account });
    await first.stop();
    const port = first.read('servers.json').ports['mongodb.client'];
    const squatter = createServer((socket) => socket.destroy())
      .listen(port, '127.0.0.1')
      .unref();
    await once(squatter, 'listening');

    const second = await started(first.settings);
    squatter.close();
    expect(second.read('servers.json').ports['mongodb.client']).not.toBe(port);
    expect((await apiOf(second, token)('GET /auth/me')).user.email).toBe(account.email);
  });

  test('leaves nothing behind when stopped while it starts', async () => {
    const muster = await launch();
    await eventually(() => muster.children.length >= 5);
    expect(await muster.stop('SIGHUP')).toBe(0);
    expect(muster.runningChildren).toEqual([]);
  });

  test.each(['SIGINT', 'SIGHUP'])('stops when %s reaches only npm', async (signal) => {
    const muster = await launch({}, ['npm', 'start']);
    await eventually(() => muster.children.length >= 5);
    await muster.stop(signal);
    expect(muster.runningChildren).toEqual([]);
  });

  test('leaves nothing behind after SIGKILL, and the next start has the data', async () => {
    const first = await started();
    await apiOf(first)('POST /auth/register', { body: account });
    await first.stop('SIGKILL');
    await eventually(() => first.runningChildren.length === 0);

    const second = await started(first.settings);
    expect((await apiOf(second)('POST /auth/login', { body: account })).user.email).toBe(account.email);
  });

  test('ends what an earlier run left, but not a stranger that has one of its pids', async () => {
    const [leftover, stranger] = [1, 2].map(() =>
      spawn('sleep', ['200'], { detached: true, stdio: 'ignore' }),
    );
    const children = [identify(leftover.pid), `${stranger.pid}-0123456789abcdef`];
    const folder = temporaryFolder();
    writeFileSync(`${folder}/processes.json`, JSON.stringify({ children }));

    const muster = await launch({ MUSTER_DATA: folder });
    await eventually(() => muster.stderr.includes('Starting'));
    expect(isRunning(children[0])).toBe(false);
    expect(identify(stranger.pid)).toBeDefined();
    stranger.kill();
  });

  test('ends the start with the reason when a server cannot run', async () => {
    const folder = temporaryFolder();
    mkdirSync(`${folder}/mail`);
    writeFileSync(`${folder}/mail/mailpit.db`, 'This is not a database. '.repeat(100));
    const muster = await launch({ MUSTER_DATA: folder });
    expect(await muster.exitCode).toBe(1);
    expect(muster.stderr).toMatch(
      /Could not start mail: it exited with code 1\. Its log is .*mail\.log\n {2}\S/,
    );
    expect(muster.runningChildren).toEqual([]);
  });
});

function commandLineOf(identity) {
  const pid = pidOf(identity);
  if (process.platform === 'linux') return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  return execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' });
}
