import { events, type ErasureOrder } from '@muster/contracts';
import { FileFault } from '@muster/importing';
import { Erases, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Performs, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { draftCollection, dropUpload, importCollection, type DraftRecord, type ImportRecord } from './import';
import { ImportedResumes } from './resumes';
import { UploadedFiles } from './uploaded-files';

export const expireImport = {
  queue: 'expire-import',
  payload: dropUpload.payload,
  concurrency: 1,
} satisfies TaskKind;

const NOT_STARTED = { startedAt: { $exists: false } } as const;

/** Sees to it that no uploaded file outlasts its use. */
@Injectable()
export class Tidying {
  constructor(
    @InjectModel(importCollection.name) private readonly imports: Model<ImportRecord>,
    @InjectModel(draftCollection.name) private readonly drafts: Model<DraftRecord>,
    private readonly uploaded: UploadedFiles,
    private readonly resumes: ImportedResumes,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Performs(dropUpload)
  async drop({ payload: { importId } }: Task<typeof dropUpload>): Promise<void> {
    const record = await this.imports.findById(importId).lean();
    if (record?.startedAt) {
      await this.resumes.dropUnclaimed(importId, record.processed);
      // A file of one person is mostly named after them.
      if (record.rows === 1) await this.imports.updateOne({ _id: importId }, { fileName: '' });
    }
    await this.uploaded.drop(importId);
  }

  @Performs(expireImport)
  async expire({ payload: { importId } }: Task<typeof expireImport>): Promise<void> {
    await this.imports.deleteOne({ _id: importId, ...NOT_STARTED });
    if (!(await this.imports.exists({ _id: importId }))) await this.uploaded.drop(importId);
  }

  /** Any sheet or resume of a waiting file may be the erased person's, so all of those files go. */
  @Erases()
  async erase({ people }: ErasureOrder): Promise<void> {
    if (people.length === 0) return;
    const error = new FileFault('erased').words;
    for (const _id of await this.drafts.distinct('_id')) {
      const { matchedCount } = await this.transactions.run(async () => {
        await this.outbox.add(events.importAdvanced, {}, 0);
        return this.imports.updateOne({ _id, ...NOT_STARTED }, { state: 'failed', error, fileName: '' });
      });
      if (matchedCount) await this.uploaded.drop(_id);
    }
  }
}
