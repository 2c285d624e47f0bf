import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '@muster/server/runtime';
import type { RemoteReleases } from '@muster/server/storage';

/** The address of each remote's entry file, by its name. */
export type Manifest = Record<string, string>;

const PATIENCE_MS = 1000;

/** The shell's own manifest, with each released entry laid over it. */
export class RemoteManifest {
  /** As last read, so that an outage of S3 neither holds up a page nor undoes a release. */
  private readonly released = new Map<string, string | undefined>();
  private reading: Promise<unknown> | undefined;

  constructor(
    private readonly builtInFile: URL,
    private readonly releases: RemoteReleases,
  ) {}

  async current(): Promise<Manifest> {
    const builtIn = JSON.parse(await readFile(this.builtInFile, 'utf8')) as Manifest;
    this.reading ??= Promise.all(Object.keys(builtIn).map((remote) => this.refresh(remote))).finally(
      () => (this.reading = undefined),
    );
    await Promise.race([this.reading, sleep(PATIENCE_MS, undefined, { ref: false })]);
    return Object.fromEntries(
      Object.entries(builtIn).map(([remote, entry]) => [remote, this.released.get(remote) ?? entry]),
    );
  }

  private async refresh(remote: string): Promise<void> {
    try {
      this.released.set(remote, (await this.releases.historyOf(remote))[0]?.entry);
    } catch (error) {
      log.warn({ err: error, remote }, 'A remote’s releases could not be read, so its entry stays as it was');
    }
  }
}
