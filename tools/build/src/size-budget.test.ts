import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { rspack } from '@rspack/core';
import { SizeBudget } from './size-budget';

const context = mkdtempSync(path.join(tmpdir(), 'muster-budget-'));
writeFileSync(path.join(context, 'main.js'), `import(/* webpackChunkName: "heavy" */ './heavy.js');`);
// Random bytes do not compress, so this stays above 20 kB.
writeFileSync(path.join(context, 'heavy.js'), `console.log('${randomBytes(20_000).toString('base64')}');`);
writeFileSync(path.join(context, 'translated.js'), `import('./de.json').then(console.log);`);
writeFileSync(
  path.join(context, 'de.json'),
  JSON.stringify({ word: randomBytes(20_000).toString('base64') }),
);
afterAll(() => rmSync(context, { recursive: true }));

async function errorsWith(budget, entry = './main.js') {
  const stats = await promisify(rspack)({
    context,
    entry,
    output: { path: path.join(context, 'dist') },
    infrastructureLogging: { level: 'none' },
    plugins: [new SizeBudget({ label: 'Page', ...budget })],
  });
  return stats.compilation.errors.map(({ message }) => message);
}

test('a build within its budget passes', async () => {
  expect(await errorsWith({ kilobytes: 30 })).toEqual([]);
});

test('a lazy chunk counts, and fails the build with the figures', async () => {
  expect(await errorsWith({ kilobytes: 10 })).toEqual([
    expect.stringMatching(/Page: 2\d\.\d kB.*budget 10 kB/s),
  ]);
});

test('a lazy chunk that is named as not loaded does not count', async () => {
  expect(await errorsWith({ kilobytes: 10, except: ['heavy'] })).toEqual([]);
});

test('a translation that loads on demand does not count', async () => {
  expect(await errorsWith({ kilobytes: 10 }, './translated.js')).toEqual([]);
});
