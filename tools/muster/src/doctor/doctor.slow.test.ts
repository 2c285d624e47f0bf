// One Muster through its life, with the real rate limits: never started, running, ailing and stopped.
import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { http, mailTo, ModelServer, newCompany, PASSWORD, stackSettings, whileFrozen } from '@muster/testing';
import { Redis } from 'ioredis';
import { freePort } from '../../bin/lib/ports.js';
import { doctor, muster } from '../testing/command';
import { cleanUp, launch, temporaryFolder } from '../testing/launch';

let own, instance;

beforeAll(async () => {
  own = { MUSTER_DATA: path.join(temporaryFolder(), 'data'), PORT: String(await freePort()) };
  process.env.MUSTER_DATA = own.MUSTER_DATA;
});
afterAll(cleanUp);

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const signIn = (email, password) => http('POST', '/auth/login', { body: { email, password } });

test('before the first start it finds no fault and writes nothing, and the other commands say that nothing runs', async () => {
  const { code, lines } = await doctor(own);
  expect(lines).toEqual(
    expect.arrayContaining(matching(/^note Muster: It has never run/, /^ok MongoDB: .* installed/)),
  );
  expect([code, existsSync(own.MUSTER_DATA)]).toEqual([0, false]);
  expect(await muster(['parked'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No Muster is running'),
  });
});

test('a restore that did not finish is a fault', async () => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'restoring'), '');
  const { code, faults } = await doctor({ ...own, MUSTER_DATA: folder });
  expect([code, faults]).toEqual([1, matching(/did not finish.* restore again/)]);
});

test('it names all that would stop a start, each with a remedy', async () => {
  const squatter = createServer().listen(Number(own.PORT), '127.0.0.1');
  await once(squatter, 'listening');
  const empty = temporaryFolder();
  const { code, faults, stdout } = await doctor({
    ...own,
    ...{ PATH: empty, XDG_CACHE_HOME: empty, MAMBA_EXE: '', CONDA_EXE: '' },
    REDIS_URL: 'redis://:hunter#2@127.0.0.1:1',
    NATS_URL: `nats://muster:hunter3@127.0.0.1:${await freePort()}`,
    NODE_EXTRA_CA_CERTS: path.join(empty, 'ca.pem'),
  }).finally(() => squatter.close());
  expect(code).toBe(1);
  expect(faults).toEqual(
    matching(
      /Settings: REDIS_URL: write .* %23/,
      /Settings: NODE_EXTRA_CA_CERTS: .* cannot be read/,
      /MongoDB is not installed.* Install micromamba/,
      /NATS: 127.0.0.1:\d+ refuses connections.* Start the server/,
      /MinIO is not installed/,
      /Mailpit is not installed/,
      /Port \d+ is already in use .*set PORT/,
    ),
  );
  expect(stdout).not.toContain('hunter');
});

test('it asks the model, and names a key that is refused without showing it', async () => {
  const model = await ModelServer.start();
  model.willReply({ output: { ready: true } });
  const settings = { ...own, ...model.settings('openai') };
  const [well, refused] = [await doctor(settings), await doctor({ ...settings, AI_API_KEY: 'sk-wrong' })];
  await model.stop();
  expect(well.lines).toContain('ok Model: test-model answers');
  expect(refused.faults).toEqual(matching(/Model: .*HTTP 401.* Correct AI_API_KEY/));
  expect(refused.stdout + refused.stderr).not.toContain('sk-wrong');
});

test('a running Muster is well, by its folder and by its URLs alone, and no secret is shown', async () => {
  instance = await (await launch(own)).ready();
  const secrets = Object.values(JSON.parse(readFileSync(instance.file('secrets.json'), 'utf8')));
  for (const settings of [{}, { ...stackSettings(), MUSTER_DATA: temporaryFolder() }]) {
    const { code, lines, stdout, stderr } = await doctor(settings);
    expect(lines).toEqual(
      expect.arrayContaining(
        matching(
          /^ok MongoDB: 7.* replica set/,
          /^ok NATS/,
          /^ok Redis/,
          /^ok S3/,
          /^ok SMTP/,
          /^ok Services/,
          /^ok Gateway/,
        ),
      ),
    );
    expect([code, stderr]).toEqual([0, '']);
    for (const secret of secrets) expect(stdout).not.toContain(secret);
  }
}, 240_000);

test('a service that hangs and a Redis that evicts are faults', async () => {
  const redis = new Redis(stackSettings().REDIS_URL);
  await redis.config('SET', 'maxmemory-policy', 'allkeys-lru');
  const { code, faults } = await whileFrozen('interviews', doctor);
  await redis.config('SET', 'maxmemory-policy', 'noeviction').finally(() => redis.disconnect());
  expect(code).toBe(1);
  expect(faults).toEqual(
    matching(
      /Redis: It evicts keys .* noeviction/,
      /interviews does not answer.*logs.interviews.log/,
      /Not ready: interviews/,
    ),
  );
});

test('a new password ends the sessions, lifts the lockout, and is mailed about and in the audit log', async () => {
  const { user, token } = await newCompany();
  for (let guess = 0; guess < 10; guess++) await signIn(user.email, 'Not-it-1');
  expect((await signIn(user.email, PASSWORD)).body.code).toBe('TOO_MANY_ATTEMPTS');

  const { code, stdout } = await muster(['reset-password', user.email.toUpperCase()]);
  expect(code).toBe(0);
  expect((await http('GET', '/audit-log', { token })).status).toBe(401);
  expect((await signIn(user.email, PASSWORD)).status).toBe(401);
  const { body } = await signIn(user.email, stdout.trim());
  const { body: log } = await http('GET', '/audit-log', { token: body.token });
  expect(log.data).toContainEqual(expect.objectContaining({ action: 'account.password-set-by-operator' }));
  await mailTo(user.email, /password/i);

  const chosen = 'Größer als 9 Äpfel';
  const fromWindows = Buffer.from(`\ufeff${chosen}\r\n`, 'utf16le');
  expect(await muster(['reset-password', '--stdin', user.email], {}, fromWindows)).toMatchObject({
    code: 0,
    stdout: '',
  });
  for (const [args, input, cause] of [
    [['--stdin', user.email], 'weak\n', 'at least 8 characters'],
    [[user.email, 'Typed-here-1'], '', 'no password'],
    [['nobody@example.com'], '', 'No account has the address'],
  ])
    expect(await muster(['reset-password', ...args], {}, input)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  expect((await signIn(user.email, chosen)).status).toBe(200);
}, 240_000);

test('a stopped Muster is no fault, but its lost secrets are', async () => {
  await instance.stop();
  expect(await doctor(own)).toMatchObject({
    code: 0,
    lines: expect.arrayContaining(matching(/^note Muster: It is not running/)),
  });
  renameSync(instance.file('secrets.json'), instance.file('elsewhere.json'));
  expect((await doctor(own)).faults).toEqual(matching(/does not open without its secrets.json/));
});
