import { runTool } from '../../bin/lib/children.js';

/** A server's program, and the places that it can come from. */
export interface Program {
  title: string;
  /** Its file's name, then those of programs that can stand in for it. */
  commands: readonly [string, ...string[]];
  versionArgs: string[];
  /** The oldest version that is used from PATH. */
  oldest: string;
  /** Its package on conda-forge, with the version. */
  conda: string;
  /** Its package in Debian, for when conda-forge has none. */
  debian?: string;
}

export interface FoundProgram {
  file: string;
  version: string;
  origin: 'cache' | 'path';
}

/** Finds `7.0.34` in `db version v7.0.34`, and reads a release date as a version. */
export function versionIn(output: string): string | undefined {
  return /(?<=^|[\sv=]|RELEASE\.)\d+[.-]\d+[.-]\d+/.exec(output)?.[0].replaceAll('-', '.');
}

export function isAtLeast(version: string, oldest: string): boolean {
  return version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

/** Gives nothing for a program that does not run on this machine. */
export async function versionOf(
  program: Program,
  file: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { ok, output } = await runTool(file, program.versionArgs, { signal });
  return ok ? versionIn(output.replace(file, '')) : undefined;
}
