// An archive as people keep it: the ZIP, the folder that a browser unpacked it into, or that folder zipped again.
import { createReadStream, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { ARCHIVE_MANIFEST } from '@muster/contracts';
import { openPromise, type Entry } from 'yauzl';
import { codeOf, messageOf, UserError } from '../../bin/lib/terminal.js';

export interface Source {
  has(name: string): boolean;
  open(name: string): Promise<Readable>;
  close(): void;
}

/** The folder that holds the manifest, with its slash. */
function rootAmong(names: Iterable<string>): string {
  const manifests = [...names].filter((name) => path.posix.basename(name) === ARCHIVE_MANIFEST);
  const [outermost = ARCHIVE_MANIFEST] = manifests.sort((one, other) => one.length - other.length);
  return outermost.slice(0, -ARCHIVE_MANIFEST.length);
}

function openFolder(folder: string): Source {
  const names = new Set(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll(path.sep, '/')),
  );
  const root = rootAmong(names);
  return {
    has: (name) => names.has(root + name),
    open: async (name) => createReadStream(path.join(folder, root, name)),
    close: () => undefined,
  };
}

async function openZip(file: string): Promise<Source> {
  const zip = await openPromise(file, { autoClose: false });
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  const root = rootAmong(entries.keys());
  return {
    has: (name) => entries.has(root + name),
    open: (name) => zip.openReadStreamPromise(entries.get(root + name) as Entry),
    close: () => zip.close(),
  };
}

export async function openSource(location: string): Promise<Source> {
  try {
    return statSync(location).isDirectory() ? openFolder(location) : await openZip(location);
  } catch (error) {
    throw new UserError(
      codeOf(error)
        ? `${location} cannot be read (${messageOf(error)}).`
        : `${location} is not a whole ZIP file. If its download broke off, export the company again.`,
    );
  }
}
