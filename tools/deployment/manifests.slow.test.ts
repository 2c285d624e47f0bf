// No container runs here. Compose reads its file, and a real Kubernetes API server judges the manifests.
import { execFileSync, spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { parseSettings, settingsSchema } from '@muster/server/runtime/settings';
import { eventually } from '@muster/testing';

const PACKAGES = ['kubernetes-server=1.34', 'kubernetes-client=1.34', 'etcd', 'docker-compose'];

const folder = mkdtempSync(path.join(tmpdir(), 'muster-manifests-'));
const inFolder = (...names: string[]) => path.join(folder, ...names);
const servers = [];

const run = (program: string, args: string[], env = {}) =>
  execFileSync(inFolder('tools/bin', program), args, {
    encoding: 'utf8',
    stdio: 'pipe',
    env: { HOME: folder, ...env },
  });

const start = (program: string, args: string[]) =>
  servers.push(spawn(inFolder('tools/bin', program), args, { stdio: 'ignore' }));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

beforeAll(() => {
  execFileSync('micromamba', [
    'create',
    '-qy',
    '-p',
    inFolder('tools'),
    '--override-channels',
    '-c',
    'conda-forge',
    ...PACKAGES,
  ]);
}, 600_000);

afterAll(async () => {
  await Promise.all(servers.map((server) => server.kill('SIGKILL') && once(server, 'exit')));
  rmSync(folder, { recursive: true });
});

test('the Compose file is valid, and gives every app settings that it accepts', () => {
  const secrets = { TOKEN_SECRET: randomUUID(), S3_SECRET: 'abcdefgh' };
  const { services } = JSON.parse(
    run('docker-compose', ['-f', 'docker/compose.yaml', 'config', '--format', 'json'], secrets),
  );
  const apps = Object.values(services).filter(({ build }) => build);

  expect(apps).toHaveLength(6);
  for (const { environment } of apps)
    expect(() => parseSettings(settingsSchema.strict(), environment)).not.toThrow();
});

test('an API server accepts the manifests under restricted Pod Security', async () => {
  const [etcd, peers] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
  const [port, token] = [await freePort(), randomUUID()];
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(inFolder('key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(inFolder('tokens'), `${token},admin,admin,system:masters\n`);

  start('etcd', [
    `--data-dir=${inFolder('etcd')}`,
    `--listen-client-urls=${etcd}`,
    `--advertise-client-urls=${etcd}`,
    `--listen-peer-urls=${peers}`,
  ]);
  start('kube-apiserver', [
    `--etcd-servers=${etcd}`,
    `--secure-port=${port}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    `--cert-dir=${inFolder('certs')}`,
    `--token-auth-file=${inFolder('tokens')}`,
    '--service-account-issuer=https://localhost',
    `--service-account-key-file=${inFolder('key')}`,
    `--service-account-signing-key-file=${inFolder('key')}`,
  ]);
  const access = [
    `--server=https://127.0.0.1:${port}`,
    `--token=${token}`,
    `--certificate-authority=${inFolder('certs/apiserver.crt')}`,
  ];
  const kubectl = (...args: string[]) => run('kubectl', [...access, ...args]);

  await eventually(() => kubectl('apply', '-f', 'k8s/namespace.yaml'));
  const applied = kubectl('apply', '--dry-run=server', '--warnings-as-errors', '-k', 'k8s');
  expect(applied.match(/^deployment\.apps\//gm)).toHaveLength(6);
});
