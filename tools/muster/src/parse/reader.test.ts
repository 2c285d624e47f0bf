import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { OUT_OF_MEMORY_SIGNAL } from '@muster/resume/watchdog';
import { Reader } from './reader';

// No file is known to hang the real reader, so this one does what each "file" says.
const folder = mkdtempSync(path.join(tmpdir(), 'muster-reader-'));
const program = path.join(folder, 'reader.cjs');
writeFileSync(
  program,
  `process.on('message', ({ file }) => {
    const text = Buffer.from(file).toString();
    while (text === 'hang');
    if (text.startsWith('SIG')) process.kill(process.pid, text);
    else process.send({ resume: { text } });
  });`,
);
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['hang', 'seconds and was stopped'],
  [OUT_OF_MEMORY_SIGNAL, 'more memory'],
  ['SIGKILL', 'failed to process'],
])('after a file that ends in %s, the next is read', async (fate, message) => {
  const reader = new Reader(program, 2);
  try {
    expect(await reader.read(Buffer.from(fate))).toEqual({ error: expect.stringContaining(message) });
    expect(await reader.read(Buffer.from('next'))).toEqual({ resume: { text: 'next' } });
  } finally {
    reader.stop();
  }
});
