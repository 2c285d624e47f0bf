import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import { LIBS_VERSION, type Remote } from '@muster/web/host';
import { stringsLoaded } from '@muster/web/i18n';
import type { UseQueryOptions } from '@tanstack/react-query';
import { entryOf } from './manifest';

export class NeedsNewerShell extends Error {}

const attempts = new Map<string, number>();

async function load(name: string): Promise<Remote> {
  const container = `muster_${name.replaceAll('-', '_')}`;
  const attempt = (attempts.get(name) ?? 0) + 1;
  attempts.set(name, attempt);
  // A retry starts again from the manifest and forgets the old entry, which may name files that are gone.
  registerRemotes([{ name: container, entry: await entryOf(name) }], { force: attempt > 1 });

  const [built, exposed] = await Promise.allSettled([
    loadRemote<{ LIBS_VERSION: number }>(`${container}/libs-version`),
    loadRemote<{ remote: Remote }>(`${container}/remote`),
  ]);
  // This comes first: a remote that misses something in the shell's libs may have thrown as it started.
  if (built.status === 'rejected') throw built.reason;
  if ((built.value?.LIBS_VERSION ?? 0) > LIBS_VERSION) throw new NeedsNewerShell();
  if (exposed.status === 'rejected') throw exposed.reason;
  if (!exposed.value?.remote) throw new Error(`The remote "${name}" does not export \`remote\``);
  await stringsLoaded();
  return exposed.value.remote;
}

// Kept apart from the query cache, which is emptied when the user changes.
const loaded = new Map<string, Remote>();

export const remoteQuery = (name: string): UseQueryOptions<Remote> => ({
  queryKey: ['remote', name],
  queryFn: async () => {
    const remote = loaded.get(name) ?? (await load(name));
    loaded.set(name, remote);
    return remote;
  },
  staleTime: 'static',
  gcTime: Infinity,
  structuralSharing: false,
  retry: false,
});
