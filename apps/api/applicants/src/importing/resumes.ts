import { events, type StoredFile } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { FileStore } from '@muster/server/storage';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import pLimit from 'p-limit';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { IMPORT_INDEX } from '../applicant/indexes';
import { Screening } from '../screening/screening';
import { importCollection, readImported, type ImportRecord } from './import';
import type { NewRow } from './triage';

const STORED_AT_ONCE = 4;
const READ_BETWEEN_NEWS = 10;

/** By batch and row, so that an attempt after a crash overwrites its files, and an abandoned batch's can be found. */
const folderOf = (importId: string, processed: number): string => `resumes/import-${importId}-${processed}-`;

@Injectable()
export class ImportedResumes {
  constructor(
    @InjectModel(importCollection.name) private readonly imports: Model<ImportRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly screening: Screening,
    private readonly files: FileStore,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  /** Gives the files by row number. A row whose file is no resume gets a warning instead. */
  async store(importId: string, processed: number, rows: NewRow[]): Promise<Map<number, StoredFile>> {
    const stored = new Map<number, StoredFile>();
    await pLimit(STORED_AT_ONCE).map(rows, async ({ number, resume, applicant }) => {
      const file = await resume?.open();
      if (file && 'phrase' in file) applicant.warnings.push(file);
      else if (file)
        stored.set(number, await this.files.putAt(`${folderOf(importId, processed)}${number}`, file));
    });
    return stored;
  }

  /** Deletes a batch's files, but for those that its applicants got. */
  async dropUnclaimed(importId: string, processed: number, claimed: StoredFile[] = []): Promise<void> {
    for await (const key of this.files.everyKey(folderOf(importId, processed)))
      if (!claimed.some((file) => file.key === key)) await this.files.remove(key);
  }

  /** One resume, and then a task for the next: however many wait, the queues hold one task for each import. */
  @Performs(readImported)
  async readNext({ payload: { importId, after }, ...task }: Task<typeof readImported>): Promise<void> {
    const next = await this.applicants
      .findOne({ 'imported.importId': importId, _id: { $gt: after }, 'parseStatus.status': 'processing' })
      .hint(IMPORT_INDEX)
      .sort({ _id: 1 })
      .select('jobId file')
      .lean();
    if (!next?.file)
      return task.finish(async () => {
        await this.imports.updateOne({ _id: importId }, { resumesWaiting: 0 });
        await this.outbox.add(events.importAdvanced, {}, 0);
      });

    await this.screening.readApart({
      ...task,
      payload: { jobId: next.jobId, applicantId: next._id, fileKey: next.file.key },
      finish: (store) =>
        task.finish(async () => {
          await store();
          await this.tasks.schedule(readImported, { importId, after: next._id });
          const before = await this.imports
            .findOneAndUpdate({ _id: importId, resumesWaiting: { $gt: 0 } }, { $inc: { resumesWaiting: -1 } })
            .lean();
          if (before && before.resumesWaiting % READ_BETWEEN_NEWS === 0)
            await this.outbox.add(events.importAdvanced, {}, 0);
        }),
    });
  }
}
