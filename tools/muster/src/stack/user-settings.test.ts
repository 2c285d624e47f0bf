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
