import { findOnPath } from '../../bin/lib/path-search.js';
import { messageOf, report, UserError } from '../../bin/lib/terminal.js';
import { ProgramCache } from './cache';
import { installersOf } from './installers';
import { type FoundProgram, isAtLeast, type Program, versionOf } from './program';

const OTHER_WAY = 'The other way to run Muster is Docker, with the Compose file in docker/.';

export interface Wanted {
  program: Program;
  /** The setting that names a server of the user's own instead. */
  setting: string;
  /** Where the program came from when this data folder last ran. */
  lastOrigin?: FoundProgram['origin'];
}

export async function fromPath(program: Program, signal: AbortSignal): Promise<FoundProgram | undefined> {
  for (const file of findOnPath(program.commands)) {
    const version = await versionOf(program, file, signal);
    if (version && isAtLeast(version, program.oldest)) return { file, version, origin: 'path' };
  }
  return undefined;
}

function unavailable({ program, setting }: Wanted, failure: string | undefined): UserError {
  const { title, commands, oldest } = program;
  const byHand = `put ${commands[0]} ${oldest} or later on PATH, or set ${setting} to a server of your own`;
  const advice =
    failure === undefined
      ? `${title} is not installed. Install micromamba (https://mamba.readthedocs.io), with which Muster ` +
        `fetches its servers, and start again.\nOr ${byHand}.`
      : `${title} could not be installed:\n${failure}\n\nMend that and start again, or ${byHand}.`;
  return new UserError(`${advice}\n${OTHER_WAY}`);
}

/** Finds a server's program: the pinned version, installed if need be, or else a suitable one on PATH. */
export async function locateProgram(wanted: Wanted, signal: AbortSignal): Promise<FoundProgram> {
  const { program, lastOrigin } = wanted;
  // The pinned version may be too old to read what the one on PATH has written.
  const asBefore = lastOrigin === 'path' && (await fromPath(program, signal));
  if (asBefore) return asBefore;

  const cache = new ProgramCache();
  const installers = installersOf(program);
  const cached = installers.map((installer) => cache.find(program, installer)).find(Boolean);
  if (cached) return cached;

  let failure: string | undefined;
  for (const installer of installers.filter(({ isAvailable }) => isAvailable)) {
    report(
      failure === undefined
        ? `Installing ${program.title} from ${installer.source} (only this once)`
        : `  not to be had there; trying ${installer.source}`,
    );
    try {
      return await cache.install(program, installer, signal);
    } catch (error) {
      signal.throwIfAborted();
      failure = messageOf(error);
    }
  }

  const onPath = await fromPath(program, signal);
  if (!onPath) throw unavailable(wanted, failure);
  report(`Using ${program.title} ${onPath.version} from ${onPath.file}`);
  return onPath;
}
