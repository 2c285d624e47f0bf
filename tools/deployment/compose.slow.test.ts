import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { parseSettings, settingsSchema } from '@muster/server/runtime/settings';
import { readImages } from './support/dockerfile';
import { programsOf } from './support/programs';

const folder = mkdtempSync(path.join(tmpdir(), 'muster-compose-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** On a copy, so that the checkout's own `.env` plays no part. */
function servicesWith(dotEnv: string) {
  cpSync('docker/compose.yaml', path.join(folder, 'compose.yaml'));
  writeFileSync(path.join(folder, '.env'), dotEnv);
  const program = path.join(programsOf('docker-compose'), 'docker-compose');
  const args = ['--profile', 'tasks', 'config', '--format', 'json'];
  const options = { cwd: folder, env: { HOME: folder }, stdio: 'pipe' } as const;
  return JSON.parse(String(execFileSync(program, args, options))).services;
}

test('the Compose file names images, settings and servers that exist, and passes on any further setting', () => {
  const services = servicesWith(`TOKEN_SECRET=${randomUUID()}\nS3_SECRET=abcdefgh\nSMS_PER_DAY=7\n`);
  const images = readImages();
  const built = Object.values(services).filter(({ build }) => build);
  const targets = built.map(({ build }) => build.target);
  expect(targets).toEqual(expect.arrayContaining(Object.keys(images).filter((name) => !/^web-/.test(name))));

  for (const { build, environment, ports = [] } of built) {
    const { S3_SECRET, ...given } = environment;
    const settings = parseSettings(settingsSchema.strict(), given);
    expect(settings.SMS_PER_DAY).toBe(7);
    expect(images[build.target].ports).toEqual(expect.arrayContaining(ports.map(({ target }) => target)));
    for (const name of ['MONGODB_URL', 'NATS_URL', 'REDIS_URL', 'S3_URL', 'SMTP_URL'])
      expect(services).toHaveProperty(new URL(settings[name]).hostname);
  }
}, 600_000);

test('a missing secret is named', () => {
  expect(() => servicesWith('S3_SECRET=abcdefgh\n')).toThrow(/Set TOKEN_SECRET/);
});
