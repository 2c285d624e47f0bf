// `npm test`: sets up whatever is missing, starts one real Muster, and runs Jest and Playwright against it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ensureBuilt } from '../muster/bin/lib/checkout.js';
import { runProgram } from '../muster/bin/lib/program.js';
import { report, UserError } from '../muster/bin/lib/terminal.js';
import { findChromium } from './chromium.js';
import { environmentWithoutSettings, withInstance } from './instance.js';
import { runJest, runPlaywright } from './runners.js';

const USAGE = `Usage: npm test [-- PATTERN...]
       npm run test:full [-- PATTERN...]

Runs the Jest tests and the browser journeys against a Muster of their own. A pattern picks files by their path.
test:full adds the *.slow.test.ts files and the journeys tagged @slow.
CHROMIUM_PATH names the browser, if it is not found by itself.`;

/** @param {string[]} words */
function readSelection(words) {
  const patterns = words.filter((word) => word !== '--full');
  const unknown = patterns.find((word) => word.startsWith('-'));
  if (unknown) throw new UserError(`There is no option "${unknown}".\n\n${USAGE}`);
  return { full: words.includes('--full'), patterns };
}

await runProgram(async (signal) => {
  const words = process.argv.slice(2);
  if (words.includes('--help') || words.includes('-h')) {
    console.log(USAGE);
    return 0;
  }
  const selection = readSelection(words);
  await ensureBuilt(signal, { dev: true });
  const chromium = await findChromium(signal);

  const folder = mkdtempSync(path.join(tmpdir(), 'muster-test-'));
  const data = path.join(folder, 'data');
  const env = { ...(await environmentWithoutSettings()), MUSTER_DATA: data, CHROMIUM_PATH: chromium };
  const run = { ...selection, env, folder, signal };
  const tallies = await withInstance(run, async () => [
    await runJest(run, 'together'),
    await runJest(run, 'alone'),
    await runPlaywright(run),
  ]).catch((/** @type {unknown} */ error) => {
    if (signal.aborted) rmSync(folder, { recursive: true, force: true });
    throw error;
  });

  const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
  if (failed > 0) report(`\nThe logs of Muster's processes are kept in ${path.join(data, 'logs')}`);
  else rmSync(folder, { recursive: true, force: true });
  if (passed + failed === 0) report('No test was run. Slow tests need "npm run test:full".');
  console.log(`\n${passed} passed, ${failed} failed`);
  return failed === 0 && passed > 0 ? 0 : 1;
});
