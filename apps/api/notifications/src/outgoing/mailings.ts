import { calls, type Signature } from '@muster/contracts';
import { companyCollection, Nested, newId, Transactions, type CompanyRecord } from '@muster/server/database';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { messageCollection, WAITING, type AttachedFile, type MessageRecord } from '../conversations/message';
import { openDraft, sealDraft, type MailDraft } from './draft';
import { Outgoing, problem } from './outgoing';

export interface MailingRecord extends CompanyRecord {
  occasion: string;
  author: Signature;
  draft: string;
  attachments: AttachedFile[];
  applicantIds: string[];
  sendAt?: Date;
  isCancelled: boolean;
}

export const mailingCollection = companyCollection<MailingRecord>('mailings', {
  fields: {
    occasion: String,
    author: Nested,
    draft: String,
    attachments: Nested,
    applicantIds: Nested,
    sendAt: Date,
    isCancelled: { type: Boolean, default: false },
  },
  indexes: [[{ companyId: 1, occasion: 1 }, { unique: true }]],
  archive: { sealed: ['draft'] },
});

const ofMailing = z.object({ mailingId: z.string() });
const writing = {
  queue: 'write-mailing',
  payload: ofMailing.extend({ from: z.int() }),
  concurrency: 1,
} satisfies TaskKind;
const cancelling = { queue: 'cancel-mailing', payload: ofMailing, concurrency: 1 } satisfies TaskKind;

const BATCH_SIZE = 25;

/** A mailing becomes one message for each applicant, a batch at a time. */
@Injectable()
export class Mailings {
  constructor(
    @InjectModel(mailingCollection.name) private readonly records: Model<MailingRecord>,
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly outgoing: Outgoing,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly rpc: Rpc,
  ) {}

  /** Call it in a transaction. An occasion that is known gets the id of the mailing that it has. */
  async begin(
    mailing: Omit<MailingRecord, keyof CompanyRecord | 'draft' | 'isCancelled'>,
    draft: MailDraft,
  ): Promise<string> {
    await this.transactions.takeTurn(`mailings of ${mailing.author.userId}`);
    const known = await this.records.exists({ occasion: mailing.occasion });
    if (known) return known._id;
    const mailingId = newId();
    await this.records.create({ ...mailing, _id: mailingId, draft: sealDraft(draft, mailingId) });
    await this.tasks.schedule(writing, { mailingId, from: 0 });
    return mailingId;
  }

  async authorOf(mailingId: string): Promise<Signature | undefined> {
    return (await this.records.findById(mailingId).select('author').lean())?.author;
  }

  /** It holds at once, since each delivery asks. The messages are marked in the background. */
  cancel(mailingId: string): Promise<void> {
    return this.transactions.run(async () => {
      await this.records.updateOne({ _id: mailingId }, { isCancelled: true });
      await this.tasks.schedule(cancelling, { mailingId });
    });
  }

  async isCancelled(mailingId: string): Promise<boolean> {
    return (await this.records.exists({ _id: mailingId, isCancelled: true })) !== null;
  }

  @Performs(writing)
  async write({ payload: { mailingId, from }, finish }: Task<typeof writing>): Promise<void> {
    const mailing = await this.records.findOne({ _id: mailingId, isCancelled: false }).lean();
    const applicantIds = mailing?.applicantIds.slice(from, from + BATCH_SIZE);
    if (!mailing || !applicantIds?.length) return;
    const [applicants, company] = await Promise.all([
      this.rpc.ask(calls.applicants.findApplicants, { applicantIds }),
      this.rpc.ask(calls.auth.currentCompany, {}),
    ]);
    const { author, attachments, sendAt } = mailing;
    const order = {
      origin: 'member',
      author,
      attachments,
      sendAt,
      mailingId,
      company,
      draft: openDraft(mailing.draft, mailingId),
    } as const;
    for (const applicant of applicants)
      await this.transactions.run(() =>
        this.outgoing.queue(applicant, { ...order, occasion: `mailing:${mailingId}:${applicant._id}` }),
      );
    // A cancellation in the middle of this batch has missed the rest of it.
    const isCancelled = await this.isCancelled(mailingId);
    await finish(() =>
      isCancelled
        ? this.tasks.schedule(cancelling, { mailingId })
        : this.tasks.schedule(writing, { mailingId, from: from + BATCH_SIZE }),
    );
  }

  @Performs(cancelling)
  callOff({ payload: { mailingId }, finish }: Task<typeof cancelling>): Promise<void> {
    return finish(async () => {
      const waiting = await this.messages
        .find({ mailingId, status: { $in: WAITING }, 'delivery.isLeaving': { $ne: true } })
        .limit(BATCH_SIZE)
        .lean();
      for (const message of waiting)
        await this.outgoing.advance(message, { status: 'cancelled', problem: problem('called-off') });
      if (waiting.length === BATCH_SIZE) await this.tasks.schedule(cancelling, { mailingId });
    });
  }
}
