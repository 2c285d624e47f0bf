import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { recordsOf } from './reading';

test('records are read whole, with Unicode’s line separators in their text and wherever a chunk ends', async () => {
  const records = [{ text: 'Zoë\u2028Nurse\u2029Leeds\r\n🙂' }, { text: 'Bo' }];
  const bytes = Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  const source = { open: async () => Readable.from([...bytes].map((byte) => Buffer.of(byte))) };
  expect(await Readable.from(recordsOf(source, { path: 'notes.jsonl' })).toArray()).toEqual(records);
});
