import { writeFile } from 'node:fs/promises';
import { resumeIn, scratchFile, unlessSystemError, ZIP_OPTIONS, type ZipItem } from '@muster/importing';
import { newId, Transactions } from '@muster/server/database';
import { FileStore } from '@muster/server/storage';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { fromFdPromise, type ZipFile } from 'yauzl';
import { archiveCollection, type ArchiveEntry, type ArchiveRecord } from './archive';
import { readUnpacked, unpackArchive } from './queues';
import { KEPT_MS, uploadCollection, type UploadRecord } from './uploads';
import { listZip } from './zip';

type Ending = Partial<Pick<ArchiveRecord, 'fault' | 'skipped'>>;

const MAX_ATTEMPTS = 5;

/** Turns an archive into uploads, one entry and one transaction at a time. */
@Injectable()
export class Unpacking {
  constructor(
    @InjectModel(archiveCollection.name) private readonly archives: Model<ArchiveRecord>,
    @InjectModel(uploadCollection.name) private readonly uploads: Model<UploadRecord>,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {}

  @Performs(unpackArchive)
  async unpack({ payload, attempt, finish }: Task<typeof unpackArchive>): Promise<void> {
    const archive = await this.archives.findById(payload.archiveId).lean();
    if (!archive) return;
    const ending: Ending = attempt > MAX_ATTEMPTS ? { fault: 'failed' } : await this.fromDisk(archive);
    await finish(async () => {
      await this.archives.updateOne(
        { _id: archive._id },
        { ...ending, expiresAt: new Date(Date.now() + KEPT_MS) },
      );
    });
    await this.files.discard(archive.file.key);
  }

  /** A ZIP's directory is at its end, so it is read from a copy on disk. */
  private async fromDisk(archive: ArchiveRecord): Promise<Ending> {
    const copy = await scratchFile();
    try {
      await writeFile(copy, (await this.files.open(archive.file.key)).stream);
      const zip = await fromFdPromise(copy.fd, ZIP_OPTIONS).catch((error: unknown) =>
        unlessSystemError(error, 'damaged'),
      );
      if ('fault' in zip) return zip;
      const listing = await listZip(zip);
      if ('fault' in listing) return listing;
      await this.archives.updateOne({ _id: archive._id }, { total: listing.items.length });
      for (const [index, item] of listing.items.entries())
        if (index >= archive.entries.length) await this.takeIn(archive, index, zip, item);
      return { skipped: listing.skipped };
    } finally {
      await copy.close();
    }
  }

  private async takeIn(
    { _id, jobId }: ArchiveRecord,
    index: number,
    zip: ZipFile,
    item: ZipItem,
  ): Promise<void> {
    const resume = await resumeIn(zip, item);
    const file = 'fault' in resume ? undefined : await this.files.put(resume);
    const entry: ArchiveEntry = {
      name: item.path,
      ...('fault' in resume ? resume : { uploadId: newId() }),
    };

    const isOurs = await this.transactions.run(async () => {
      // Another attempt may have got here first.
      const { matchedCount } = await this.archives.updateOne(
        { _id, entries: { $size: index } },
        { $push: { entries: entry } },
      );
      if (matchedCount && file) {
        await this.uploads.create({ _id: entry.uploadId, jobId, file, createdAt: new Date() });
        await this.tasks.schedule(readUnpacked, { jobId, fileKey: file.key });
      }
      return matchedCount > 0;
    });
    if (file && !isOurs) await this.files.discard(file.key);
  }
}
