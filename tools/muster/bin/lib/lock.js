// A lock between processes that a crash cannot leave held. Each contender puts a file with its identity into the
// lock's folder and then looks: it holds the lock if no other running process has one there. Files of ended
// processes are ignored, so there is no stale lock for two contenders to break at once.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { identify, isRunning, pidOf } from './identity.js';
import { report } from './terminal.js';

/** Two contenders that see each other both step back, so a rival counts as the holder only after a few tries. */
const TRIES_BEFORE_BUSY = 4;

/** @param {string} folder */
const claimsIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

/**
 * The pid of the process that holds the lock, if any does.
 * @param {string} folder
 */
export function lockHolder(folder) {
  const claim = claimsIn(folder).find(isRunning);
  return claim === undefined ? undefined : pidOf(claim);
}

/**
 * @param {string} folder
 * @param {{ signal: AbortSignal, onBusy: (holder: number) => void }} options `onBusy` is called once if there is
 *   a wait, and may throw to give up.
 * @returns {Promise<() => void>} Releases the lock.
 */
export async function acquireLock(folder, { signal, onBusy }) {
  const ownClaim = identify(process.pid) ?? String(process.pid);
  /** @param {string} claim */
  const remove = (claim) => rmSync(path.join(folder, claim), { force: true });
  mkdirSync(folder, { recursive: true });

  for (let tries = 1; ; tries++) {
    writeFileSync(path.join(folder, ownClaim), '');
    const others = claimsIn(folder).filter((claim) => claim !== ownClaim);
    const rival = others.find(isRunning);
    if (rival === undefined) {
      others.forEach(remove);
      return () => remove(ownClaim);
    }
    remove(ownClaim);
    if (tries === TRIES_BEFORE_BUSY) onBusy(pidOf(rival));
    await sleep(50 + Math.random() * 150, undefined, { signal });
  }
}

/**
 * Does work that only one process may do at a time, waiting for its turn.
 * @template T
 * @param {string} folder
 * @param {AbortSignal} signal
 * @param {() => Promise<T>} work
 */
export async function withLock(folder, signal, work) {
  const release = await acquireLock(folder, {
    signal,
    onBusy: (holder) => report(`Waiting for another muster command (process ${holder}) to finish setting up`),
  });
  try {
    return await work();
  } finally {
    release();
  }
}
