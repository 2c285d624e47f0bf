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

/** @param {Run} run */
export function runJest(run) {
  const reportFile = path.join(run.folder, 'jest.json');
  const args = [
    ...[
      '--experimental-vm-modules',
      '--disable-warning=ExperimentalWarning',
      'node_modules/jest/bin/jest.js',
    ],
    ...run.patterns,
    // In band, because some tests kill the processes that the others use.
    ...['--runInBand', '--passWithNoTests', '--json', `--outputFile=${reportFile}`],
    ...(run.full ? [] : ['--testPathIgnorePatterns', '/node_modules/', '\\.slow\\.test\\.ts$']),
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
  ];
  /** @param {{ stats: { expected: number, unexpected: number, flaky: number } }} report */
  const count = ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky });
  const env = { ...run.env, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile };
  return runAndCount(args, { ...run, env }, reportFile, count);
}
