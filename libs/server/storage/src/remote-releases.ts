import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { FileStore } from './file-store';

/** Where the gateway serves the files of releases. */
export const RELEASES_PATH = '/static/releases';

/** Its origin goes into a Content-Security-Policy, which has no way to escape or to name an IPv6 address. */
export const entryAddress = z
  .string()
  .regex(/^https?:\/\/[a-z\d.-]+(:\d+)?\/\S*$/)
  .refine((address) => URL.canParse(address));

const release = z.object({
  entry: z.union([z.string().startsWith(`${RELEASES_PATH}/`), entryAddress]),
  at: z.iso.datetime(),
});

type Release = z.infer<typeof release>;

type Step = { action: 'release'; entry: string } | { action: 'rollback' | 'reset' };

const STEPS = 'remotes/steps/';
const STEP_NAME = /\/(\d{8})-[\da-f]+\.(release|rollback|reset)\.json$/;

const fileKey = (file: string): string => `remotes/files/${file}`;

/**
 * Remotes released apart from Muster. They are in S3, where every gateway finds them as it runs.
 * Each step is an object of its own and none is rewritten, so that two at once both count, and a backup sees no change.
 */
@Injectable()
export class RemoteReleases {
  private readonly known = new Map<string, Release>();

  constructor(private readonly files: FileStore) {}

  /** Newest first. The first is in use; with none, the remote that came with Muster is. */
  async historyOf(remote: string): Promise<Release[]> {
    let standing: string[] = [];
    for (const key of await this.stepsUnder(`${STEPS}${remote}/`)) {
      if (key.endsWith('.release.json')) standing.unshift(key);
      else standing = key.endsWith('.rollback.json') ? standing.slice(1) : [];
    }
    const history = [];
    for (const key of standing) history.push(await this.releaseAt(key, remote));
    return history;
  }

  /** Those that have ever had a release. */
  async remotes(): Promise<string[]> {
    return [...new Set((await this.stepsUnder(STEPS)).map((key) => path.basename(path.dirname(key))))];
  }

  async record(remote: string, step: Step): Promise<void> {
    // Counted, not timed: the clocks of those who release need not agree.
    const last = (await this.stepsUnder(`${STEPS}${remote}/`)).at(-1) ?? '';
    const number = String(Number(STEP_NAME.exec(last)?.[1] ?? 0) + 1).padStart(8, '0');
    const name = `${number}-${randomUUID().slice(0, 8)}.${step.action}.json`;
    const content = Buffer.from(JSON.stringify({ ...step, at: new Date().toISOString() }));
    await this.files.putAt(`${STEPS}${remote}/${name}`, { name, content, contentType: 'application/json' });
  }

  /** The names are paths under `RELEASES_PATH`. */
  async addFiles(contents: Map<string, Buffer>): Promise<void> {
    for (const [name, content] of contents)
      await this.files.putAt(fileKey(name), { name, content, contentType: 'application/octet-stream' });
  }

  readFile(file: string): Promise<Buffer> {
    return this.files.read(fileKey(file));
  }

  private async stepsUnder(prefix: string): Promise<string[]> {
    const keys = [];
    try {
      for await (const key of this.files.everyKey(prefix)) if (STEP_NAME.test(key)) keys.push(key);
    } catch (error) {
      if (!(error instanceof Error && error.name === 'NoSuchBucket')) throw error;
    }
    return keys.sort();
  }

  private async releaseAt(key: string, remote: string): Promise<Release> {
    const known = this.known.get(key);
    if (known) return known;
    const text = new TextDecoder().decode(await this.files.read(key));
    try {
      const found = release.parse(JSON.parse(text));
      this.known.set(key, found);
      return found;
    } catch (cause) {
      throw new Error(`${key} is damaged; "muster remote reset ${remote}" starts afresh`, { cause });
    }
  }
}
