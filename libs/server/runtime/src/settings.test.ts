import { expect, test } from '@jest/globals';
import { parseSettings, requireWholeSettings, settingsSchema } from './settings';

const valid = {
  PUBLIC_URL: 'https://jobs.example.com/',
  TOKEN_SECRET: 's'.repeat(32),
  MONGODB_URL: 'mongodb://a.example.com,b.example.com/?replicaSet=rs0',
  NATS_URL: 'nats://nats:4222',
  REDIS_URL: 'redis://redis:6379',
  S3_URL: 'http://key:secret@s3:9000/muster',
  SMTP_URL: 'smtps://mail.example.com',
};

test('an empty value counts as unset, and links get no double slash', () => {
  expect(parseSettings(settingsSchema, { ...valid, PORT: '' })).toMatchObject({
    PORT: 3001,
    PUBLIC_URL: 'https://jobs.example.com',
  });
});

test('every wrong setting is named at once, and its value is not', () => {
  const parse = () =>
    parseSettings(settingsSchema, {
      ...valid,
      PORT: 'eighty',
      REDIS_URL: 'http://:hunter2@redis',
      TOKEN_SECRET: '',
    });
  expect(parse).toThrow(
    /PORT: .*\n.*TOKEN_SECRET: not set\n.*REDIS_URL: expected an address that starts with redis:\/\//,
  );
  expect(parse).not.toThrow(/hunter2/);
});

test('OUTBOUND_ALLOW is a list of names, addresses and ranges', () => {
  const reading = (OUTBOUND_ALLOW) =>
    parseSettings(settingsSchema, { ...valid, OUTBOUND_ALLOW }).OUTBOUND_ALLOW;
  expect(reading('')).toEqual([]);
  expect(reading('Loopback, 10.1.0.0/16,fd00::1 dav1,')).toEqual([
    'loopback',
    '10.1.0.0/16',
    'fd00::1',
    'dav1',
  ]);
  for (const wrong of ['10.1.0.0/33', '10.1.0', 'https://dav.example', '*'])
    expect(() => reading(wrong)).toThrow('OUTBOUND_ALLOW: expected loopback, private');
});

test('a model is set up wholly or not at all', () => {
  const reading = (model) => () =>
    parseSettings(settingsSchema.superRefine(requireWholeSettings), { ...valid, ...model });
  const local = { AI_PROVIDER: 'openai-compatible', AI_MODEL: 'small' };
  expect(reading({ AI_API_KEY: 'sk-1' })).toThrow('AI_PROVIDER: not set, but other AI_ settings are');
  expect(reading({ AI_PROVIDER: 'anthropic' })).toThrow(/AI_MODEL: not set.*\n.*AI_API_KEY: not set/);
  expect(reading(local)).toThrow('AI_BASE_URL: not set, but AI_PROVIDER=openai-compatible needs it');
  expect(reading({ ...local, AI_BASE_URL: 'http://models.example/v1' })).not.toThrow();
});
