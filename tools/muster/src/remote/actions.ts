import type { RemoteReleases } from '@muster/server/storage';
import { report, UserError } from '../../bin/lib/terminal.js';
import { buildAtAddress, buildInFolder } from './build';
import { runningShell } from './shell';

export interface Instance {
  releases: RemoteReleases;
  publicUrl: string;
}

const BUILT_IN = 'the remote that came with Muster';

const inUse = async (releases: RemoteReleases, remote: string): Promise<string> =>
  `${remote} is now ${(await releases.historyOf(remote))[0]?.entry ?? BUILT_IN}`;

async function checkAgainstShell(publicUrl: string, remote: string, libsVersion: number): Promise<void> {
  const shell = await runningShell(publicUrl);
  if (!shell)
    return report(`${publicUrl} did not say which shell it has, so the remote is not checked against it.`);
  const advice = 'Upgrade Muster first, or add --force.';
  if (!shell.remotes.includes(remote))
    throw new UserError(`The shell has no remote "${remote}", only ${shell.remotes.join(', ')}. ${advice}`);
  if (libsVersion > shell.libsVersion)
    throw new UserError(
      `This build needs a newer shell: its libs are at version ${libsVersion}, and the shell's at ${shell.libsVersion}. ${advice}`,
    );
}

export async function release(
  { releases, publicUrl }: Instance,
  remote: string,
  source: string,
  force: boolean,
): Promise<string> {
  const { entry, libsVersion, uploads } = /^https?:\/\//i.test(source)
    ? await buildAtAddress(remote, source, publicUrl)
    : await buildInFolder(remote, source);
  if (!force) await checkAgainstShell(publicUrl, remote, libsVersion);

  // The files first, so that an interrupted release changes nothing.
  await releases.addFiles(uploads);
  const [current] = await releases.historyOf(remote);
  if (current?.entry === entry) return `${remote} is already ${entry}`;
  await releases.record(remote, { action: 'release', entry });
  return inUse(releases, remote);
}

export async function rollBack({ releases }: Instance, remote: string): Promise<string> {
  const [current] = await releases.historyOf(remote);
  if (!current) throw new UserError(`"${remote}" has no release to roll back.`);
  await releases.record(remote, { action: 'rollback' });
  return inUse(releases, remote);
}

export async function reset({ releases }: Instance, remote: string): Promise<string> {
  if (!(await releases.remotes()).includes(remote))
    throw new UserError(`"${remote}" has never had a release.`);
  await releases.record(remote, { action: 'reset' });
  return inUse(releases, remote);
}

export async function list({ releases, publicUrl }: Instance): Promise<string> {
  const remotes = new Set([
    ...((await runningShell(publicUrl))?.remotes ?? []),
    ...(await releases.remotes()),
  ]);
  const lines = [];
  for (const remote of [...remotes].sort()) {
    const history = (await releases.historyOf(remote)).map(({ at, entry }) => `${at}  ${entry}`);
    lines.push(
      remote,
      ...[...history, BUILT_IN].map((line, index) => `  ${index === 0 ? '*' : ' '} ${line}`),
    );
  }
  return lines.join('\n') || 'No remote has been released.';
}
