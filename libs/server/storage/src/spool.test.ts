import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { spool } from './spool';

test('text and bytes are measured as bytes, and can be read again after a reader has given up', async () => {
  const pieces = ['Zoë 🙂', Buffer.alloc(600_000, 7), '', 'end'];
  const whole = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
  const content = await spool(Readable.from(pieces));
  expect(content).toMatchObject({
    size: whole.length,
    sha256: createHash('sha256').update(whole).digest('hex'),
  });

  content.open().destroy();
  expect(String(await content.read(2))).toBe('Zo');
  expect((await buffer(content.open())).equals(whole)).toBe(true);
  await content.close();
});
