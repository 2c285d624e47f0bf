import { constants } from 'node:os';
import { report } from './terminal.js';

const OLDEST_NODE = [20, 19];
const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

function platformFault() {
  if (process.platform === 'win32') return 'Muster needs Linux or macOS. On Windows, run it inside WSL.';
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const [oldestMajor = 0, oldestMinor = 0] = OLDEST_NODE;
  if (major > oldestMajor || (major === oldestMajor && minor >= oldestMinor)) return undefined;
  return `Muster needs Node.js ${OLDEST_NODE.join('.')} or later, and this is ${process.versions.node}.`;
}

/**
 * npm passes on neither SIGHUP nor SIGKILL, so its going away counts as a request to stop. Any other parent may
 * leave, as a shell does after `nohup muster start &`.
 * @param {() => void} stop
 */
function stopWithNpm(stop) {
  if (!/\b(muster|test-runner)\b/.test(process.env.npm_lifecycle_script ?? '')) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), 250).unref();
}

/** For work with nothing to clean up, which may be too busy to notice a request to stop. */
export function dieOnSignals() {
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal);
}

/** @param {NodeJS.WriteStream} stream */
const flushed = (stream) => new Promise((resolve) => stream.write('', resolve));

/**
 * Runs a command-line program and exits with its code. A request to stop aborts `stopping`, so that the program
 * can clean up first.
 * @param {(stopping: AbortSignal) => Promise<number>} program
 */
export async function runProgram(program) {
  const fault = platformFault();
  if (fault) {
    report(fault);
    process.exit(1);
  }

  const stop = new AbortController();
  let interruptedCode = 0;
  /** @param {(typeof STOP_SIGNALS)[number]} signal */
  const requestStop = (signal) => {
    interruptedCode ||= 128 + constants.signals[signal];
    stop.abort();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, requestStop);
  stopWithNpm(() => requestStop('SIGHUP'));
  // A closed terminal or pipe must not crash the clean-up.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  const code = await program(stop.signal).catch((/** @type {unknown} */ error) => {
    if (stop.signal.aborted) return interruptedCode;
    console.error(error instanceof Error && error.name === 'UserError' ? error.message : error);
    return 1;
  });
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit(code);
}
