import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { Duplex, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { SERVICES } from '@muster/contracts';
import pLimit from 'p-limit';
import { z } from 'zod';
import { codeOf, messageOf, UserError } from '../../bin/lib/terminal.js';
import { readJson } from '../system/files';

export const FORMAT = 1;
export const MANIFEST = 'manifest.json';

const part = z.object({
  path: z.string().regex(/^(\w+\/)?\w[\w.-]*$/),
  size: z.int(),
  sha256: z.string(),
});
export type Part = z.output<typeof part>;

export const storedPart = part.extend({ key: z.string(), contentType: z.string() });
export type StoredPart = z.output<typeof storedPart>;

const manifest = z.object({
  format: z.int(),
  version: z.string(),
  takenAt: z.iso.datetime(),
  collections: z.array(part.extend({ service: z.enum(SERVICES), name: z.string(), count: z.int() })),
  /** A JSON line for each stored file. */
  files: part,
  /** A JSON line for each event that was on its way. */
  events: part,
  secrets: part,
});
export type Manifest = z.output<typeof manifest>;

export const secrets = z.object({ TOKEN_SECRET: z.string(), ENCRYPTION_KEY: z.string().optional() });
export type Secrets = z.output<typeof secrets>;

type Chunks = AsyncIterable<Uint8Array | string> | Iterable<string>;

/** How many files are copied at a time. */
export const inParallel = pLimit(8);

export function isEmpty(folder: string): boolean {
  try {
    return readdirSync(folder).every((name) => name === 'lost+found');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return true;
    throw new UserError(
      codeOf(error) === 'ENOTDIR'
        ? `${folder} cannot be a folder, because a file is in its way.`
        : `${folder} cannot be read (${messageOf(error)}).`,
    );
  }
}

export function folderIn(args: string[], command: string): string {
  const [folder, ...rest] = args;
  if (!folder || folder.startsWith('-') || rest.length > 0)
    throw new UserError(`Name one folder. Usage: muster ${command} FOLDER`);
  return path.resolve(folder);
}

/** A part whose name ends in `.gz` is compressed. */
export async function writePart(folder: string, name: string, chunks: Chunks): Promise<Part> {
  const hash = createHash('sha256');
  let size = 0;
  async function* measured(source: AsyncIterable<Uint8Array | string>): AsyncGenerator<Uint8Array | string> {
    for await (const chunk of source) {
      hash.update(chunk);
      size += Buffer.byteLength(chunk);
      yield chunk;
    }
  }
  const file = createWriteStream(path.join(folder, name), { mode: 0o600, flush: true });
  await (name.endsWith('.gz')
    ? pipeline(chunks, createGzip({ level: 1, chunkSize: 1 << 18 }), measured, file)
    : pipeline(chunks, measured as (source: Chunks) => AsyncGenerator<Uint8Array | string>, file));
  return { path: name, size, sha256: hash.digest('hex') };
}

export function readPart(folder: string, { path: name }: Part): Readable {
  const file = createReadStream(path.join(folder, name), { highWaterMark: 1 << 20 });
  return name.endsWith('.gz') ? file.compose<Duplex>(createGunzip({ chunkSize: 1 << 20 })) : file;
}

export async function checkPart(folder: string, { path: name, sha256 }: Part): Promise<void> {
  const file = path.join(folder, name);
  if (!existsSync(file))
    throw new UserError(`The backup is not whole: ${name} is missing. Nothing was restored.`);
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  if (hash.digest('hex') !== sha256)
    throw new UserError(`The backup is damaged: ${name} has changed. Nothing was restored.`);
}

export function readManifest(folder: string): Manifest {
  if (isEmpty(folder)) throw new UserError(`${folder} is missing or empty. Name the folder of a backup.`);
  const file = path.join(folder, MANIFEST);
  const format = readJson(file, manifest.pick({ format: true }), 'Use another backup.')?.format;
  if (format === undefined)
    throw new UserError(`${folder} has no ${MANIFEST}, so it is not a finished backup.`);
  if (format > FORMAT)
    throw new UserError(`The backup has format ${format}, and this release reads ${FORMAT}. Upgrade Muster.`);
  return readJson(file, manifest, 'Use another backup.') as Manifest;
}
