import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, UserError } from './terminal.js';

/** @typedef {import('node:child_process').ChildProcess} ChildProcess */

const OUTPUT_KEPT = 200_000;

// No code of ours runs after a SIGKILL, so a shell stands guard. Each line that it reads lists the process groups
// that are running; when its input closes, we are gone, and it ends them.
const GUARD = `
while read -r line; do groups=$line; done
for tick in $(seq 15); do
  left=
  for group in $groups; do kill -s "\${signal:-TERM}" -- "-$group" && left="$left $group"; done
  groups=$left signal=0
  [ -n "$groups" ] || exit 0
  sleep 1
done
for group in $groups; do kill -s KILL -- "-$group"; done`;

/** @type {Set<number>} */
const groups = new Set();
/** @type {ChildProcess | undefined} */
let guard;

function updateGuard() {
  if (!guard) {
    guard = spawn('/bin/sh', ['-c', GUARD], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
      env: { PATH: '/usr/bin:/bin' },
    });
    guard.stdin?.on('error', () => undefined);
    guard.unref();
  }
  guard.stdin?.write(`${[...groups].join(' ')}\n`);
}

/**
 * @param {number} leader
 * @param {NodeJS.Signals} signal
 */
export function signalGroup(leader, signal) {
  try {
    process.kill(-leader, signal);
  } catch (error) {
    // The group has ended already; macOS says EPERM while it waits to be collected.
    if (codeOf(error) !== 'ESRCH' && codeOf(error) !== 'EPERM') throw error;
  }
}

/**
 * Starts a process that cannot outlive this one, and whose own children end with it. It leads its own process
 * group, so Ctrl-C reaches only us and we choose the order of stopping.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 */
export function spawnChild(command, args, options) {
  const child = spawn(command, args, { ...options, detached: true });
  const { pid } = child;
  if (pid === undefined) return child;

  groups.add(pid);
  updateGuard();
  child.once('exit', () => {
    signalGroup(pid, 'SIGKILL');
    groups.delete(pid);
    updateGuard();
  });
  return child;
}

/**
 * Asks a child to stop, and kills it if it takes too long.
 * @param {ChildProcess} child
 * @param {number} graceMs
 */
export async function stopChild(child, graceMs) {
  const { pid } = child;
  if (pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  const exited = once(child, 'exit');
  child.kill('SIGTERM');
  // A frozen process would not see the request.
  child.kill('SIGCONT');
  const isLate = await Promise.race([exited.then(() => false), sleep(graceMs, true, { ref: false })]);
  if (isLate) signalGroup(pid, 'SIGKILL');
  await exited;
}

/**
 * Runs a tool to its end, or until `signal` aborts.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions & { signal: AbortSignal }} options
 * @returns {Promise<{ ok: boolean, output: string }>} `output` is the end of what it printed, unless `stdio` sent
 *   that elsewhere.
 */
export async function runTool(command, args, { signal, ...options }) {
  signal.throwIfAborted();
  const child = spawnChild(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => (output = (output + text).slice(-OUTPUT_KEPT)));
  }

  const stop = () => void stopChild(child, 3000);
  signal.addEventListener('abort', stop);
  try {
    const [code] = await once(child, 'close');
    signal.throwIfAborted();
    return { ok: code === 0, output: output.trim() };
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw new UserError(`${command} is not installed, or not on PATH.`);
    throw error;
  } finally {
    signal.removeEventListener('abort', stop);
  }
}
