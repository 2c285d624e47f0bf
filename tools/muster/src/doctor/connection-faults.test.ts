import { expect, test } from '@jest/globals';
import { settingsSchema } from '@muster/server/runtime/settings';
import fc from 'fast-check';
import { connectionFault } from './connection-faults';
import { spaceVerdict } from './disk';

const passwords = fc
  .string({ unit: fc.constantFrom(...'@:/?#%&= "é$\\7q'), minLength: 1 })
  .map((rest) => `Zz${rest}`);

test('an encoded password is accepted, and is not shown even if the server quotes it', () =>
  fc.assert(
    fc.property(passwords, (password) => {
      const url = `redis://me:${encodeURIComponent(password)}@cache.example.com:6379/1`;
      expect(settingsSchema.shape.REDIS_URL.safeParse(url).success).toBe(true);
      const { text } = connectionFault('REDIS_URL', url, new Error(`WRONGPASS ${password} in ${url}`));
      expect(text).toMatch(/^cache.example.com:6379 refuses the user or the password/);
      expect(text).not.toContain('Zz');
    }),
    { seed: 11 },
  ));

test.each(['Zz/x', 'Zz#x', 'Zz?x', '100%', '12#34', '12/34', 'a@b/c'])(
  'the bare password %s is refused, with how to write it',
  (password) => {
    for (const [name, scheme] of [
      ['SMTP_URL', 'smtps'],
      ['MONGODB_URL', 'mongodb'],
    ]) {
      const { error } = settingsSchema.shape[name].safeParse(`${scheme}://me:${password}@example.com`);
      expect(error?.issues).toMatchObject([{ message: expect.stringContaining('%2F') }]);
    }
  },
);

test.each([
  'smtp://example.com:25?name=me@example.com',
  'smtp://me:secret@example.com?name=me@example.com',
  'smtps://me@example.com:secret@example.com:465',
])('%s is accepted', (url) => {
  expect(settingsSchema.shape.SMTP_URL.safeParse(url).success).toBe(true);
});

test('a disk is a warning when it runs low, and a fault when it is nearly full', () => {
  expect([20, 3, 0.5].map((free) => spaceVerdict('here', free * 2 ** 30).level)).toEqual([
    'ok',
    'warning',
    'fault',
  ]);
});
