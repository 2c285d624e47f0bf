import { execFileSync, spawnSync } from 'node:child_process';

/** For the extra servers of the slow suites. */
export function installUnlessFound(command: string, debianPackage: string) {
  if (!spawnSync(command, ['--version']).error) return;
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', debianPackage]])
    execFileSync('env', [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args]);
}
