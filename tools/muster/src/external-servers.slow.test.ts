import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  clientWith,
  installUnlessFound,
  linkIn,
  mailTo,
  newCompany,
  readMailAt,
  tokenOf,
} from '@muster/testing';
import { freePort } from '../bin/lib/ports.js';
import { newCertificates } from './testing/certificates';
import { doctor, muster } from './testing/command';
import { cleanUp, eventually, launch, temporaryFolder } from './testing/launch';
import { SecuredServers } from './testing/secured-servers';

const PASSWORD = 'Zz@9:w/r?d#%41&+=$!';
const SUBJECTS = ['MongoDB', 'NATS', 'Redis', 'S3', 'SMTP'];

let servers, urls, settings;

beforeAll(async () => {
  installUnlessFound('openssl', 'openssl');
  const certificates = newCertificates();
  servers = new SecuredServers(certificates, PASSWORD);
  urls = await servers.start();
  const PORT = String(await freePort());
  settings = {
    ...urls,
    NODE_EXTRA_CA_CERTS: certificates.authority,
    MUSTER_MODE: 'production',
    MUSTER_DATA: temporaryFolder(),
    TOKEN_SECRET: 'Zz'.repeat(20),
    MAIL_FROM: 'jobs@example.com',
    PORT,
    PUBLIC_URL: `http://localhost:${PORT}`,
  };
}, 300_000);

afterAll(async () => {
  await servers?.stop();
  await cleanUp();
});

const withUrls = (from, to) =>
  Object.fromEntries(Object.entries(urls).map(([name, url]) => [name, url.replace(from, to)]));

test.each([
  [
    'another authority',
    () => ({ NODE_EXTRA_CA_CERTS: newCertificates().authority }),
    /not trusted.*NODE_EXTRA_CA_CERTS/s,
  ],
  [
    'a wrong password',
    () => withUrls('Zz', 'Zy'),
    /refuses the user or the password.*Correct them in \w+_URL/s,
  ],
  [
    'a name that the certificate lacks',
    () => withUrls('127.0.0.1', 'localhost'),
    /certificate for another name/,
  ],
])('with %s, the doctor names each server and the start stops', async (_, change, cause) => {
  const wrong = { ...settings, ...change() };
  const [checked, started] = await Promise.all([
    doctor(wrong),
    muster(['start'], { ...wrong, MUSTER_DATA: temporaryFolder(), PORT: String(await freePort()) }),
  ]);
  expect(checked.faults.map((line) => /^fault (\w+)/.exec(line)[1])).toEqual(SUBJECTS);
  for (const fault of checked.faults) expect(fault).toMatch(cause);
  expect([checked.code, started.code]).toEqual([1, 1]);
  expect(started.stderr).toMatch(cause);
  expect(JSON.stringify([checked, started])).not.toMatch(/Z[zy]/);
});

test('a MongoDB that is no replica set, a NATS without JetStream and one without TLS are named', async () => {
  const unfit = await servers.startUnfit();
  const { faults } = await doctor({ ...settings, ...unfit });
  expect(faults).toEqual(
    [/not a replica set.*--replSet/, /no JetStream.*-js/, /max_payload: 8MB/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  const insisting = await doctor({ ...settings, NATS_URL: unfit.NATS_URL.replace('nats:', 'tls:') });
  expect(insisting.faults).toEqual([expect.stringMatching(/NATS: .* does not speak TLS/)]);
});

test('production mode names a missing secret, and generates none', async () => {
  const folder = temporaryFolder();
  const { code, stderr } = await muster(['start'], { ...settings, TOKEN_SECRET: '', MUSTER_DATA: folder });
  expect([code, readdirSync(folder)]).toEqual([1, []]);
  expect(stderr).toContain('TOKEN_SECRET: not set, but MUSTER_MODE=production needs it');
});

test('a service by itself says why it cannot reach NATS', async () => {
  const service = await launch({ ...settings, NODE_EXTRA_CA_CERTS: '' }, [
    process.execPath,
    'dist/api/gateway/main.js',
  ]);
  await eventually(() => service.stdout.includes('NATS_URL'));
  await service.stop();
  expect(service.stdout.split('\n').find((line) => line.includes('NATS_URL'))).toMatch(/certificate/);
});

test('an application is stored, scored and answered by mail, and the commands work by the URLs alone', async () => {
  const instance = await (await launch(settings)).ready();
  process.env.MUSTER_DATA = settings.MUSTER_DATA;
  readMailAt(servers.inboxUrl);
  const { user, publishJob, addApplicant } = await newCompany();
  // Mail to outsiders waits until an admin has confirmed their address.
  const token = tokenOf(linkIn(await mailTo(user.email, /./)));
  await clientWith()('POST /auth/verify-email/:token', { params: { token } });
  const applicant = await addApplicant(await publishJob());
  expect(applicant.status.current).toBe('shortlisted');
  expect((await mailTo(applicant.personalInfo.email, /./)).From.Address).toBe('jobs@example.com');

  const elsewhere = { ...settings, MUSTER_DATA: temporaryFolder() };
  expect(await doctor(elsewhere)).toMatchObject({
    code: 0,
    lines: expect.arrayContaining([expect.stringMatching(/^ok Services/)]),
  });
  const { NATS_URL, NODE_EXTRA_CA_CERTS, MUSTER_DATA } = elsewhere;
  for (const args of [['parked'], ['rebuild'], ['reset-password', user.email]])
    expect(await muster(args, { NATS_URL, NODE_EXTRA_CA_CERTS, MUSTER_DATA })).toMatchObject({ code: 0 });

  expect(await instance.stop()).toBe(0);
  const logs = readdirSync(instance.file('logs')).map((name) =>
    readFileSync(instance.file(`logs/${name}`), 'utf8'),
  );
  expect(logs).toHaveLength(6);
  for (const secret of [PASSWORD, encodeURIComponent(PASSWORD), settings.TOKEN_SECRET])
    expect(logs.join()).not.toContain(secret);
  expect((await doctor(elsewhere)).faults).toHaveLength(5);
}, 300_000);
