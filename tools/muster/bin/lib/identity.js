// The system hands out a pid again after its process ends. A pid with its start time names one process for good.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** @param {number} pid */
function startOnLinux(pid) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The fields after the program's name, which may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const isZombie = fields[0] === 'Z' && fields[17] === '1';
    return isZombie ? '' : `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')}${fields[19]}`;
  } catch {
    return '';
  }
}

/** @param {number} pid */
function startFromPs(pid) {
  const { stdout } = spawnSync('/bin/ps', ['-o', 'state=,lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  return stdout.trim().startsWith('Z') ? '' : stdout.trim().replace(/^\S+\s*/, '');
}

/**
 * A name for a running process that no other process will have, and that is safe as a file name.
 * @param {number} pid
 * @returns {string | undefined} Nothing if the process has ended.
 */
export function identify(pid) {
  const start = process.platform === 'linux' ? startOnLinux(pid) : startFromPs(pid);
  return start ? `${pid}-${createHash('sha256').update(start).digest('hex').slice(0, 16)}` : undefined;
}

/** @param {string} identity */
export const pidOf = (identity) => Number.parseInt(identity, 10);

/** @param {string} identity */
export const isRunning = (identity) => identify(pidOf(identity)) === identity;
