import path from 'node:path';
import { root } from '../muster/bin/lib/checkout.js';
import { runTool } from '../muster/bin/lib/children.js';
import { findOnPath, isExecutable } from '../muster/bin/lib/path-search.js';
import { report, UserError } from '../muster/bin/lib/terminal.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

/** @param {AbortSignal} signal */
async function findInstalled(signal) {
  const { chromium } = await import('@playwright/test');
  for (const file of [...findOnPath(COMMANDS), ...USUAL_PLACES, chromium.executablePath()].filter(
    isExecutable,
  )) {
    // Ubuntu's chromium-browser may be a script that only says to install a snap.
    if ((await runTool(file, ['--version'], { signal })).ok) return file;
  }
  return undefined;
}

/**
 * The words that run a command as root with no password asked, if there are any.
 * @param {AbortSignal} signal
 */
async function asRoot(signal) {
  if (process.getuid?.() === 0) return [];
  const maySudo = findOnPath(['sudo']).length > 0 && (await runTool('sudo', ['-n', 'true'], { signal })).ok;
  return maySudo ? ['sudo', '-n'] : undefined;
}

/** @param {AbortSignal} signal */
async function installFromDebian(signal) {
  const prefix = findOnPath(['apt-get']).length > 0 && (await asRoot(signal));
  if (!prefix) return '';
  report("Installing Chromium from the system's package archive (only this once)");
  /** @param {string[]} args */
  const apt = (...args) =>
    runTool(
      'env',
      [
        ...prefix,
        'env',
        'DEBIAN_FRONTEND=noninteractive',
        'apt-get',
        '-o',
        'DPkg::Lock::Timeout=120',
        ...args,
      ],
      { signal },
    );
  await apt('update');
  return (await apt('install', '--yes', '--no-install-recommends', 'chromium')).output;
}

/** @param {AbortSignal} signal */
async function installFromPlaywright(signal) {
  report("Downloading Playwright's Chromium (only this once)");
  const args = ['node_modules/@playwright/test/cli.js', 'install', 'chromium', '--no-shell'];
  return (await runTool(process.execPath, args, { cwd: root, signal })).output;
}

/**
 * The browser for the journeys, installed if there is none.
 * @param {AbortSignal} signal
 */
export async function findChromium(signal) {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !isExecutable(chosen))
    throw new UserError(`CHROMIUM_PATH is ${chosen}, which is not a program.`);
  const present = chosen ? path.resolve(chosen) : await findInstalled(signal);
  if (present) return present;

  let output = '';
  for (const install of [installFromDebian, installFromPlaywright]) {
    output = await install(signal);
    const installed = await findInstalled(signal);
    if (installed) return installed;
  }
  throw new UserError(
    `${output.split('\n').slice(-5).join('\n')}\n\nThe browser tests need Chromium or Chrome, and it could not ` +
      'be installed. Install either, or set CHROMIUM_PATH to its program.',
  );
}
