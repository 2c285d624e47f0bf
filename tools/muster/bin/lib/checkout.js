// Installs and builds what a checkout lacks. An installed package has no sources, and is ready as it is.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { runTool } from './children.js';
import { isInstalled, outputFingerprint, sourcesFingerprint } from './freshness.js';
import { withLock } from './lock.js';
import { report, UserError } from './terminal.js';

export const root = path.resolve(fileURLToPath(import.meta.url), '../../../../..');

// Outside node_modules and dist, which an install and a build replace.
const LOCK = path.join(root, '.nx/muster/lock');
const LAST_BUILD = path.join(root, '.nx/muster/last-build');
const NX_PACKAGE = path.join(root, 'node_modules/nx/package.json');

const hasSources = () => existsSync(path.join(root, 'tools/muster/src/main.ts'));

function isBuilt() {
  const expected = `${sourcesFingerprint(root)} ${outputFingerprint(root)}`;
  return existsSync(LAST_BUILD) && readFileSync(LAST_BUILD, 'utf8') === expected;
}

/**
 * @param {string} title
 * @param {() => Promise<{ ok: boolean, output: string }>} work
 */
async function step(title, work) {
  const started = Date.now();
  const seconds = () => Math.round((Date.now() - started) / 1000);
  report(title);
  const heartbeat = setInterval(() => report(`  still at it after ${seconds()} s`), 20_000);
  const { ok, output } = await work().finally(() => clearInterval(heartbeat));
  if (!ok) throw new UserError(`${output}\n\n${title} failed, for the reason above.`);
  report(`  done in ${seconds()} s`);
}

/** @param {AbortSignal} signal */
async function install(signal) {
  if (isInstalled(root, { dev: true })) return;
  const env = { ...process.env, CYPRESS_INSTALL_BINARY: '0', MUSTER_INSTALLING: '1' };
  await step('Installing packages', () =>
    runTool('npm', ['ci', '--include=dev', '--include=optional', '--no-audit'], { cwd: root, env, signal }),
  );
}

/**
 * @param {string[]} args
 * @param {AbortSignal} signal
 */
function nx(args, signal) {
  const cli = path.resolve(NX_PACKAGE, '..', JSON.parse(readFileSync(NX_PACKAGE, 'utf8')).bin.nx);
  // Nx's cache does not know these settings, so they must not change what is built.
  const { MUSTER_DEV, NODE_ENV, ...env } = process.env;
  return runTool(process.execPath, [cli, ...args, '--output-style=static'], { cwd: root, env, signal });
}

/** @param {AbortSignal} signal */
async function build(signal) {
  if (isBuilt()) return;
  // Taken first, so that a file saved during the build is built next time.
  const sources = sourcesFingerprint(root);
  await step('Building Muster', () => nx(['run-many', '-t', 'build'], signal));
  writeFileSync(LAST_BUILD, `${sources} ${outputFingerprint(root)}`);
}

/**
 * @param {AbortSignal} signal
 * @param {{ dev: boolean }} [needs] Whether development dependencies are needed even with nothing to build.
 */
export async function ensureBuilt(signal, needs = { dev: false }) {
  if (!hasSources() || (isBuilt() && isInstalled(root, needs))) return;
  await withLock(LOCK, signal, async () => {
    await install(signal);
    await build(signal);
  });
}

/**
 * For `muster dev`, which builds the apps itself.
 * @param {AbortSignal} signal
 */
export async function ensureLauncherBuilt(signal) {
  if (!hasSources()) throw new UserError('"muster dev" needs a checkout of the source. Use "muster start".');
  await withLock(LOCK, signal, async () => {
    await install(signal);
    await step('Building the muster command', () => nx(['run', 'muster:build'], signal));
  });
}

/**
 * For commands that work on a running Muster. A full build would replace the files that it serves, such as the remote
 * that a rollback returns to.
 * @param {AbortSignal} signal
 */
export async function ensureCommandBuilt(signal) {
  if (hasSources() && !(isBuilt() && isInstalled(root, { dev: false }))) await ensureLauncherBuilt(signal);
}

/**
 * Skips an install that lacks the sources or the tools, such as a Docker layer, and the one that `install` runs.
 * @param {AbortSignal} signal
 */
export async function buildAfterInstall(signal) {
  if (process.env.MUSTER_INSTALLING || !hasSources() || !existsSync(NX_PACKAGE)) return;
  await withLock(LOCK, signal, () => build(signal));
}
