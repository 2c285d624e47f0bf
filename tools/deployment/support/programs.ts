import { homedir } from 'node:os';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { execFileSync } from 'node:child_process';

export function installInto(folder: string, specification: string): void {
  execFileSync('micromamba', [
    'create',
    '-qy',
    '-p',
    folder,
    '--override-channels',
    '-c',
    'conda-forge',
    specification,
  ]);
}

/** The folder of a conda-forge package's programs, which is installed once for the user. */
export function programsOf(specification: string): string {
  const cache = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache');
  const folder = path.join(cache, 'muster', `test-${specification.replace(/[^\w.]+/g, '-')}`);
  const receipt = path.join(folder, 'muster-installed');
  if (!existsSync(receipt)) {
    installInto(folder, specification);
    writeFileSync(receipt, specification);
  }
  return path.join(folder, 'bin');
}
