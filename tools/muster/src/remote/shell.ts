import { z } from 'zod';

export interface Shell {
  libsVersion: number;
  remotes: string[];
}

/** The shell that users get, which may be older than this command. Nothing if it cannot be asked. */
export async function runningShell(publicUrl: string): Promise<Shell | undefined> {
  const read = async (file: string): Promise<unknown> =>
    (await fetch(new URL(`/static/shell/${file}`, publicUrl), { signal: AbortSignal.timeout(5000) })).json();
  try {
    const [record, manifest] = await Promise.all([read('shell.json'), read('remotes.json')]);
    return {
      ...z.object({ libsVersion: z.number() }).parse(record),
      remotes: Object.keys(z.record(z.string(), z.string()).parse(manifest)),
    };
  } catch {
    return undefined;
  }
}
