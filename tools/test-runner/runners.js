import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../muster/bin/lib/checkout.js';
import { runTool } from '../muster/bin/lib/children.js';

/**
 * @typedef {object} Run
 * @property {boolean} full Whether the slow tests are included.
 * @property {string[]} patterns
 * @property {NodeJS.ProcessEnv} env
 * @property {string} folder For the runners' reports.
 * @property {AbortSignal} signal
 *
 * @typedef {{ passed: number, failed: number }} Tally
 */

/**
 * @template Report
 * @param {string[]} args
 * @param {Run} run
 * @param {string} reportFile
 * @param {(report: Report) => Tally} count
 * @returns {Promise<Tally>}
 */
async function runAndCount(args, { env, signal }, reportFile, count) {
  const { ok } = await runTool(process.execPath, args, {
    cwd: root,
    env,
    signal,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  if (!existsSync(reportFile)) return { passed: 0, failed: 1 };
  const { passed, failed } = count(JSON.parse(readFileSync(reportFile, 'utf8')));
  // A runner can fail outside any test, as on a broken configuration.
  return { passed, failed: ok ? failed : Math.max(failed, 1) };
}

/**
 * The `alone` and `slow` files kill, freeze or crowd what the others use, so they run one at a time.
 * @param {Run} run
 * @param {'together' | 'alone'} group
 */
export function runJest(run, group) {
  const reportFile = path.join(run.folder, `jest-${group}.json`);
  const selection =
    group === 'together'
      ? ['--maxWorkers=2', '--testPathIgnorePatterns', '/node_modules/', '\\.(alone|slow)\\.test\\.ts$']
      : ['--runInBand', '--testMatch', `**/*.@(alone${run.full ? '|slow' : ''}).test.ts`];
  const args = [
    ...[
      '--experimental-vm-modules',
      '--disable-warning=ExperimentalWarning',
      'node_modules/jest/bin/jest.js',
    ],
    ...run.patterns,
    ...['--passWithNoTests', '--json', `--outputFile=${reportFile}`, ...selection],
  ];
  /** @param {{ numPassedTests: number, numFailedTests: number, numRuntimeErrorTestSuites: number }} report */
  const count = (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
  });
  return runAndCount(args, run, reportFile, count);
}

/** @param {Run} run */
export function runPlaywright(run) {
  const reportFile = path.join(run.folder, 'playwright.json');
  const args = [
    ...['node_modules/@playwright/test/cli.js', 'test', '-c', 'apps/e2e/playwright.config.ts'],
    ...['--reporter=list,json', '--pass-with-no-tests', ...run.patterns],
    ...(run.full ? [] : ['--grep-invert', '@slow']),
  ];
  /** @param {{ stats: { expected: number, unexpected: number, flaky: number } }} report */
  const count = ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky });
  const env = { ...run.env, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile };
  return runAndCount(args, { ...run, env }, reportFile, count);
}
