import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { eventsInFlight } from '@muster/server/events';
import { codeOf, messageOf, report, UserError } from '../../bin/lib/terminal.js';
import type { Context } from '../context';
import { instanceSettings } from '../settings/of-instance';
import { writeJson } from '../system/files';
import {
  folderIn,
  FORMAT,
  isEmpty,
  MANIFEST,
  writePart,
  type Manifest,
  type Secrets,
  type StoredPart,
} from './archive';
import { dumpDatabases } from './databases';
import { copyFiles } from './files';
import { withServers, type Servers } from './servers';

async function* linesOf(records: AsyncIterable<object> | Iterable<object>): AsyncGenerator<string> {
  for await (const record of records) yield `${JSON.stringify(record)}\n`;
}

async function take(
  { mongo, nats, store }: Servers,
  folder: string,
  { TOKEN_SECRET, ENCRYPTION_KEY }: Secrets,
  { root, stopping }: Context,
): Promise<string> {
  // Before the snapshot for the files that are deleted soon after it, and afterwards for those added just before.
  const files = new Map<string, StoredPart>();
  report('Copying the files');
  await copyFiles(store, folder, files, stopping);

  // Before the snapshot, so that it holds each of these events' changes. Any published in between is still in its outbox.
  const inFlight = await eventsInFlight(nats);
  const takenAt = new Date().toISOString();
  report('Copying the databases');
  const collections = await dumpDatabases(mongo, folder, stopping);
  await copyFiles(store, folder, files, stopping);

  const { version } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8')) as {
    version: string;
  };
  const manifest: Manifest = {
    format: FORMAT,
    version,
    takenAt,
    collections,
    files: await writePart(folder, 'files.jsonl', linesOf(files.values())),
    events: await writePart(folder, 'events.jsonl', linesOf(inFlight)),
    secrets: await writePart(folder, 'secrets.json', linesOf([{ TOKEN_SECRET, ENCRYPTION_KEY }])),
  };
  // Last, so that a backup which has it is whole.
  writeJson(path.join(folder, MANIFEST), manifest);
  const records = collections.reduce((sum, { count }) => sum + count, 0);
  return `${records} records and ${files.size} files, as of ${takenAt}, are in ${folder}.`;
}

export async function runBackup(args: string[], context: Context): Promise<number> {
  const folder = folderIn(args, 'backup');
  const given = instanceSettings('MONGODB_URL', 'NATS_URL', 'S3_URL', 'TOKEN_SECRET', 'ENCRYPTION_KEY');
  try {
    if (!isEmpty(folder)) throw new UserError(`${folder} is not empty. Name a new folder.`);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    console.log(await withServers(given, (servers) => take(servers, folder, given, context)));
  } catch (error) {
    if (context.stopping.aborted) report(`The backup was interrupted, so ${folder} is of no use. Delete it.`);
    throw codeOf(error)
      ? new UserError(`The backup in ${folder} could not be finished: ${messageOf(error)}`)
      : error;
  }
  return 0;
}
