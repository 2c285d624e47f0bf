import { extname } from 'node:path';
import {
  ARCHIVE_FORMAT,
  ARCHIVE_KIND,
  ARCHIVE_MANIFEST,
  archiveContentsOf,
  archiveRecordsOf,
  SERVICES,
  type ArchivedFile,
  type ArchiveManifest,
  type ArchivePart,
  type ReplyOf,
  type ServiceName,
} from '@muster/contracts';
import type { Rpc } from '@muster/server/rpc';
import { asCompany, ifRefused } from '@muster/server/runtime';
import { spool, type FileStore } from '@muster/server/storage';
import type { ZipWriter } from './zip-writer';

type Contents = Record<ServiceName, ReplyOf<ReturnType<typeof archiveContentsOf>>>;
type RecordsPage = ReplyOf<ReturnType<typeof archiveRecordsOf>>;

/** What every service has to give. It is asked first, so that one that is down is a refusal and not a broken download. */
export async function contentsOf(rpc: Rpc): Promise<Contents> {
  const all = await Promise.all(
    SERVICES.map(async (service) => [service, await rpc.ask(archiveContentsOf(service), {})]),
  );
  return Object.fromEntries(all) as Contents;
}

/** Kept on the stored file's random name, so that it opens with a double click. */
const endingOf = (name: string): string => /^\.\w{1,8}$/.exec(extname(name))?.[0] ?? '';

/** Writes one company's archive. */
export class ArchiveWriter {
  private readonly fileNames = new Map<string, string>();

  constructor(
    private readonly zip: ZipWriter,
    private readonly company: ArchiveManifest['company'],
    private readonly rpc: Rpc,
    private readonly store: FileStore,
    private readonly confirmAccess: () => Promise<unknown>,
  ) {}

  async write(contents: Contents): Promise<void> {
    const exportedAt = new Date().toISOString();
    const collections: ArchiveManifest['collections'] = [];
    for (const service of SERVICES)
      for (const collection of contents[service].collections)
        collections.push({ service, ...collection, ...(await this.addRecords(service, collection.name)) });

    const [files, missingFiles]: [ArchivedFile[], string[]] = [[], []];
    for (const [key, name] of this.fileNames) {
      const file = await this.addFile(key, name);
      if (file) files.push(file);
      else missingFiles.push(key);
    }

    const versions = SERVICES.map((service) => [service, contents[service].schemaVersion]);
    const manifest: ArchiveManifest = {
      kind: ARCHIVE_KIND,
      format: ARCHIVE_FORMAT,
      company: this.company,
      exportedAt,
      schemaVersions: Object.fromEntries(versions) as ArchiveManifest['schemaVersions'],
      collections,
      files: await this.zip.add(
        'files.jsonl',
        files.map((file) => `${JSON.stringify(file)}\n`),
      ),
      missingFiles,
    };
    await this.zip.add(ARCHIVE_MANIFEST, [JSON.stringify(manifest, null, 2)]);
  }

  private async addRecords(
    service: ServiceName,
    collection: string,
  ): Promise<ArchivePart & { count: number }> {
    const { rpc, company, fileNames, confirmAccess } = this;
    let count = 0;
    async function* pages(): AsyncGenerator<string> {
      for (let after: string | null = ''; after !== null;) {
        await confirmAccess();
        const asked = { collection, after };
        const page: RecordsPage = await asCompany(company.id, () =>
          rpc.ask(archiveRecordsOf(service), asked),
        );
        for (const { key, name } of page.files) fileNames.set(key, name);
        count += page.lines.length;
        after = page.next;
        yield page.lines.map((line) => `${line}\n`).join('');
      }
    }
    return { ...(await this.zip.add(`records/${service}/${collection}.jsonl`, pages())), count };
  }

  private async addFile(key: string, name: string): Promise<ArchivedFile | undefined> {
    await this.confirmAccess();
    // It may have been deleted since its record was read.
    const file = await this.store.open(key).catch(ifRefused('NOT_FOUND', () => undefined));
    if (!file) return undefined;
    // Read at once, because S3 would not wait for a slow download.
    const copy = await spool(file.stream);
    const part = await this.zip
      .add(`files/${key}${endingOf(name)}`, copy.open(), { store: true })
      .finally(() => copy.close());
    return { ...part, key, name, contentType: file.contentType ?? 'application/octet-stream' };
  }
}
