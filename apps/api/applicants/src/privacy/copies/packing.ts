import type { Language, StoredFile } from '@muster/contracts';
import { ifRefused } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { utcDayAt } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { Zip, ZipDeflate } from 'fflate';
import { filesOf, type Dossier } from './dossier';
import { pageOf } from './page';

const LONGEST_NAME = 80;

/** Numbered, since two files may share a name, and without what any system takes for a path. */
function pathOf({ name }: StoredFile, index: number): string {
  const safe = [...name.replace(/[\p{Cc}\p{Cf}<>:"/\\|?*]/gu, '_')].slice(-LONGEST_NAME).join('');
  return `files/${index + 1}-${safe.replace(/(?<![. ])[. ]+$/, '')}`;
}

/** Puts a dossier in a ZIP: a page to read, the same as JSON, and the files. Only one file is in memory at a time. */
@Injectable()
export class Packing {
  constructor(private readonly files: FileStore) {}

  pack(dossier: Dossier, language: Language): Promise<StoredFile> {
    const name = `personal-data-${utcDayAt(dossier.madeAt)}.zip`;
    return this.files.putChunks(
      { folder: 'exports', name, contentType: 'application/zip' },
      this.zipped(dossier, language),
    );
  }

  private async *zipped(dossier: Dossier, language: Language): AsyncGenerator<Uint8Array> {
    const chunks: Uint8Array[] = [];
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      chunks.push(chunk);
    });
    function add(name: string, content: Buffer, level: 0 | 6): Uint8Array[] {
      const entry = new ZipDeflate(name, { level });
      zip.add(entry);
      entry.push(content, true);
      return chunks.splice(0);
    }

    const paths = new Map<string, string>();
    for (const file of filesOf(dossier)) {
      const content = paths.has(file.key) ? undefined : await this.contentOf(file);
      if (!content) continue;
      const name = pathOf(file, paths.size);
      paths.set(file.key, name);
      yield* add(name, content, 0);
    }
    // A file is named by its place in the ZIP, and not by its key in storage.
    const withPaths = (_: string, value: unknown): unknown => {
      const { key, sha256, name } = (value ?? {}) as Partial<StoredFile>;
      return key && sha256 ? { name, path: paths.get(key) ?? null } : value;
    };
    yield* add('index.html', Buffer.from(pageOf(dossier, language, paths)), 6);
    yield* add('data.json', Buffer.from(JSON.stringify(dossier, withPaths, 2)), 6);
    zip.end();
    yield* chunks.splice(0);
  }

  /** One that storage has lost must not keep the rest from its owner. */
  private contentOf({ key }: StoredFile): Promise<Buffer | undefined> {
    return this.files.read(key).catch(ifRefused('NOT_FOUND', () => undefined));
  }
}
