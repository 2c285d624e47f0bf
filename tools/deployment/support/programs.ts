import { homedir } from 'node:os';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { execFileSync } from 'node:child_process';

/** The folder of a conda-forge package's programs, which is installed once for the user. */
export function programsOf(specification: string): string {
  const cache = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache');
  const folder = path.join(cache, 'muster', `test-${specification.replace(/[^\w.]+/g, '-')}`);
  const receipt = path.join(folder, 'muster-installed');
  if (!existsSync(receipt)) {
    const options = ['-qy', '-p', folder, '--override-channels', '-c', 'conda-forge'];
    execFileSync('micromamba', ['create', ...options, specification]);
    writeFileSync(receipt, specification);
  }
  return path.join(folder, 'bin');
}
