import { existsSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { withLock } from '../../bin/lib/lock.js';
import { isExecutable } from '../../bin/lib/path-search.js';
import { writePrivate } from '../system/files';
import type { Installer } from './installers';
import { type FoundProgram, type Program, versionOf } from './program';

/** Written last and holding the version, so that an interrupted install is not taken for a whole one. */
const RECEIPT = 'muster-installed';

/** The servers that Muster has installed for this user, shared by all checkouts and data folders. */
export class ProgramCache {
  private readonly folder = path.resolve(
    process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'),
    'muster',
  );
  private readonly scratch = path.join(this.folder, 'downloads');

  find(program: Program, installer: Installer): FoundProgram | undefined {
    const receipt = path.join(this.folder, installer.key, RECEIPT);
    const file = this.fileOf(program, installer);
    if (!file || !existsSync(receipt)) return undefined;
    return { file, version: readFileSync(receipt, 'utf8'), origin: 'cache' };
  }

  install(program: Program, installer: Installer, signal: AbortSignal): Promise<FoundProgram> {
    return withLock(
      path.join(this.folder, 'lock'),
      signal,
      // Another start may have installed it while this one waited.
      async () => this.find(program, installer) ?? this.installAnew(program, installer, signal),
    );
  }

  private async installAnew(
    program: Program,
    installer: Installer,
    signal: AbortSignal,
  ): Promise<FoundProgram> {
    // In its final place, because a conda environment cannot be moved.
    const folder = path.join(this.folder, installer.key);
    for (const remains of [folder, this.scratch]) rmSync(remains, { recursive: true, force: true });
    try {
      await installer.install({ folder, scratch: this.scratch }, signal);
    } finally {
      rmSync(this.scratch, { recursive: true, force: true });
    }

    const file = this.fileOf(program, installer);
    const version = file && (await versionOf(program, file, signal));
    if (!file || !version)
      throw new Error(`${program.commands[0]} was installed, but does not run on this machine`);
    writePrivate(path.join(folder, RECEIPT), version);
    return { file, version, origin: 'cache' };
  }

  private fileOf({ commands: [command] }: Program, { key }: Installer): string | undefined {
    return ['bin', 'usr/sbin', 'usr/bin']
      .map((bin) => path.join(this.folder, key, bin, command))
      .find(isExecutable);
  }
}
