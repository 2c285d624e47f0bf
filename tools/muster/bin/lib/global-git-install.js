// To build a package from git, npm clones it and runs `npm install` there. In `npm install --global GIT_URL` it hands
// `--global` on to that, which then installs no build tools, and swaps the half-installed package for a link to the
// clone that is about to be deleted. This undoes both.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { runTool } from './children.js';
import { ensureBuilt, root } from './checkout.js';
import { UserError } from './terminal.js';

/** @param {NodeJS.ProcessEnv} environment */
export const isGlobalGitInstall = ({ _PACOTE_NO_PREPARE_, npm_config_global, npm_config_location }) =>
  Boolean(_PACOTE_NO_PREPARE_) && (npm_config_global === 'true' || npm_config_location === 'global');

/**
 * npm may still be writing to the target. So these are installed beside it and moved in, and without the lockfile, so
 * that they are the versions which npm chose.
 * @param {string} target
 * @param {AbortSignal} signal
 */
async function installDependencies(target, signal) {
  const staging = mkdtempSync(`${target}-`);
  try {
    const { dependencies } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
    writeFileSync(path.join(staging, 'package.json'), JSON.stringify({ dependencies }));
    const args = ['install', '--ignore-scripts', '--no-audit', '--prefer-offline'];
    const { ok, output } = await runTool('npm', args, { cwd: staging, signal });
    if (!ok) throw new UserError(output);
    const installed = path.join(target, 'node_modules');
    if (existsSync(installed)) renameSync(installed, path.join(staging, 'incomplete'));
    renameSync(path.join(staging, 'node_modules'), installed);
  } finally {
    rmSync(staging, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** @param {AbortSignal} signal */
export async function finishGlobalGitInstall(signal) {
  const target = path.join(process.env.npm_config_global_prefix ?? '', 'lib/node_modules/muster');
  const isLinked = existsSync(target) && realpathSync(target) === realpathSync(root);
  if (isLinked) {
    unlinkSync(target);
    mkdirSync(target, { recursive: true });
  }
  Object.assign(process.env, { npm_config_global: 'false', npm_config_location: 'project' });
  await ensureBuilt(signal);
  // Those that npm had put there went with the swap.
  if (isLinked) await installDependencies(target, signal);
}
