import { LIMITS, type StoredFile } from '@muster/contracts';
import { companyCollection, Nested, Transactions, type CompanyRecord } from '@muster/server/database';
import { found, Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { DAY_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import type { AttachedFile } from './message';

export interface AttachmentRecord extends CompanyRecord, AttachedFile {
  /** The member, or the mail whose link it came through. Nobody else can send it. */
  owner: string;
  state: 'loose' | 'kept' | 'going';
}

export const attachmentCollection = companyCollection<AttachmentRecord>('attachments', {
  fields: { file: Nested, owner: String, state: String },
  fileField: 'file.key',
  indexes: [[{ companyId: 1, owner: 1 }]],
});

const removal = {
  queue: 'remove-attachment',
  payload: z.object({ attachmentId: z.string() }),
  concurrency: 1,
} satisfies TaskKind;

const LOOSE_MS = DAY_MS;

/** A file is stored first, and is removed again unless a message claims it. */
@Injectable()
export class Attachments {
  constructor(
    @InjectModel(attachmentCollection.name) private readonly records: Model<AttachmentRecord>,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly files: FileStore,
  ) {}

  add(file: StoredFile, owner: string): Promise<AttachedFile> {
    return this.transactions.run(async () => {
      const { _id } = await this.records.create({ file, owner, state: 'loose' });
      await this.tasks.schedule(removal, { attachmentId: _id }, new Date(Date.now() + LOOSE_MS));
      return { _id, file };
    });
  }

  /** For what someone has uploaded. Call it in the message's transaction. */
  async claim(ids: string[], owner: string): Promise<AttachedFile[]> {
    const records = await this.records.find({ _id: { $in: ids }, owner, state: { $ne: 'going' } }).lean();
    const attached = [...new Set(ids)].map((_id) => ({
      _id,
      file: found(
        records.find((record) => record._id === _id),
        'ATTACHMENT_NOT_FOUND',
      ).file,
    }));
    if (attached.reduce((sum, { file }) => sum + file.size, 0) > LIMITS.attachedBytes)
      throw new Refusal('ATTACHMENTS_TOO_LARGE');
    await this.keep(attached);
    return attached;
  }

  async keep(attached: AttachedFile[]): Promise<void> {
    await this.records.updateMany({ _id: { $in: attached.map(({ _id }) => _id) } }, { state: 'kept' });
  }

  /** Call it in a transaction. */
  async release(attached: AttachedFile[]): Promise<void> {
    for (const { _id } of attached) {
      await this.records.updateOne({ _id }, { state: 'going' });
      await this.tasks.schedule(removal, { attachmentId: _id });
    }
  }

  @Performs(removal)
  async remove({ payload: { attachmentId: _id } }: Task<typeof removal>): Promise<void> {
    const record = await this.records
      .findOneAndUpdate({ _id, state: { $ne: 'kept' } }, { state: 'going' })
      .lean();
    if (!record) return;
    await this.files.remove(record.file.key);
    await this.records.deleteOne({ _id });
  }
}
