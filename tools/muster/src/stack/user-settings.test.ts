import { expect, test } from '@jest/globals';
import { readUserSettings } from './user-settings';

test.each([
  [{}, 'http://localhost:3001'],
  [{ HOST: '0.0.0.0', PORT: '80', PUBLIC_URL: 'https://hiring.example' }, 'http://localhost:80'],
  [{ HOST: '::1' }, 'http://[::1]:3001'],
])('with %j this machine reaches the gateway at %s', (environment, url) => {
  expect(readUserSettings(environment).url).toBe(url);
});

test('only settings that suit every process are passed on', () => {
  const { given } = readUserSettings({
    SMTP_URL: 'smtp://mail.example',
    REDIS_URL: '',
    PROBE_PORT: '9000',
    TEST_INBOX_URL: 'http://inbox.example',
    EDITOR: 'vi',
  });
  expect(given.SMTP_URL).toBe('smtp://mail.example');
  for (const name of ['REDIS_URL', 'PROBE_PORT', 'TEST_INBOX_URL', 'EDITOR'])
    expect(given).not.toHaveProperty(name);
});

const production = {
  MUSTER_MODE: 'production',
  PUBLIC_URL: 'https://hiring.example',
  TOKEN_SECRET: 's'.repeat(32),
  MONGODB_URL: 'mongodb://db.example',
  NATS_URL: 'tls://nats.example',
  REDIS_URL: 'rediss://redis.example',
  S3_URL: 'https://key:secret@s3.example/muster',
  SMTP_URL: 'smtps://mail.example',
};

test.each(Object.keys(production).slice(1))('production mode does not start without %s', (name) => {
  expect(readUserSettings(production).given).toMatchObject(production);
  expect(() => readUserSettings({ ...production, [name]: '' })).toThrow(
    new RegExp(`valid:\\n  ${name}: not set, but MUSTER_MODE=production needs it$`),
  );
});

test('production mode refuses an account without its secret', () => {
  expect(() => readUserSettings({ ...production, INDEED_CLIENT_ID: 'id' })).toThrow(
    'INDEED_CLIENT_SECRET: not set, but INDEED_CLIENT_ID is',
  );
});
