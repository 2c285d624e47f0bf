import { createHash } from 'node:crypto';
import { text } from 'node:stream/consumers';
import {
  ARCHIVE_FORMAT,
  ARCHIVE_MANIFEST,
  archivedFile,
  archiveManifest,
  type ArchivedFile,
  type ArchiveManifest,
  type ArchivePart,
} from '@muster/contracts';
import { linesIn } from '@muster/server/runtime';
import mongoose, { type mongo } from 'mongoose';
import { messageOf, UserError } from '../../bin/lib/terminal.js';
import type { Source } from './source';

export type ArchivedCollection = ArchiveManifest['collections'][number];
export type ArchivedRecord = { _id: string; context?: { companyId?: string } } & mongo.Document;

const damaged = (what: string): UserError =>
  new UserError(`The archive is damaged: ${what}. Nothing was imported.`);

export async function* recordsOf(source: Source, part: ArchivePart): AsyncGenerator<ArchivedRecord> {
  for await (const line of linesIn(await source.open(part.path)))
    yield mongoose.mongo.BSON.EJSON.parse(line) as ArchivedRecord;
}

export async function readManifest(source: Source): Promise<ArchiveManifest> {
  const content: unknown =
    source.has(ARCHIVE_MANIFEST) &&
    (await source
      .open(ARCHIVE_MANIFEST)
      .then(text)
      .then((json): unknown => JSON.parse(json))
      .catch(() => Promise.reject(damaged(`${ARCHIVE_MANIFEST} cannot be read`))));
  const format = archiveManifest.pick({ kind: true, format: true }).safeParse(content).data?.format;
  if (format === undefined)
    throw new UserError(
      'This is not a company’s archive. "muster import" reads applicants, and "muster restore" a backup.',
    );
  if (format > ARCHIVE_FORMAT)
    throw new UserError(
      `The archive has format ${format}, and this release reads ${ARCHIVE_FORMAT}. Upgrade Muster.`,
    );
  const { data, error } = archiveManifest.safeParse(content);
  if (error) throw damaged(`${ARCHIVE_MANIFEST} has a fault at ${error.issues[0]?.path.join('.')}`);
  return data;
}

async function checkPart(source: Source, { path, sha256 }: ArchivePart): Promise<void> {
  if (!source.has(path)) throw damaged(`${path} is missing`);
  const hash = createHash('sha256');
  try {
    for await (const chunk of await source.open(path)) hash.update(chunk as Buffer);
  } catch (error) {
    throw damaged(`${path} cannot be read (${messageOf(error)})`);
  }
  if (hash.digest('hex') !== sha256) throw damaged(`${path} has changed`);
}

async function checkRecords(
  source: Source,
  collection: ArchivedCollection,
  companyId: string,
): Promise<void> {
  await checkPart(source, collection);
  try {
    for await (const { companyId: own, context } of recordsOf(source, collection))
      if ((collection.companyField === 'companyId' ? own : context?.companyId) !== companyId)
        throw new Error('one is another company’s');
  } catch (error) {
    throw damaged(`${collection.path} has a faulty record (${messageOf(error)})`);
  }
}

/** Reads all of it before anything is written, and gives the files. */
export async function checkArchive(
  source: Source,
  manifest: ArchiveManifest,
  stopping: AbortSignal,
): Promise<ArchivedFile[]> {
  for (const collection of manifest.collections) {
    stopping.throwIfAborted();
    await checkRecords(source, collection, manifest.company.id);
  }
  await checkPart(source, manifest.files);
  const files: ArchivedFile[] = [];
  for await (const line of linesIn(await source.open(manifest.files.path))) {
    stopping.throwIfAborted();
    const { data: file } = archivedFile.safeParse(JSON.parse(line));
    if (!file) throw damaged(`line ${files.length + 1} of ${manifest.files.path} names no file of a company`);
    await checkPart(source, file);
    files.push(file);
  }
  return files;
}
