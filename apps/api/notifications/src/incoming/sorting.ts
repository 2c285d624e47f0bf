import { calls } from '@muster/contracts';
import { acrossCompanies, Erasure, Transactions } from '@muster/server/database';
import { Rpc } from '@muster/server/rpc';
import { asCompany, digestOf } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { conversationCollection, type ConversationRecord } from '../conversations/conversation';
import { messageCollection, type MessageRecord } from '../conversations/message';
import { jobNamedIn, messagesNamedIn } from '../mail/signed-names';
import { Outgoing, problem } from '../outgoing/outgoing';
import { Filing, type Arrival } from './filing';
import { JobMail } from './job-mail';
import { readMail } from './read-mail';

/** Finds whom a mail from the mailbox is for. */
@Injectable()
export class Sorting {
  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    @InjectModel(conversationCollection.name) private readonly conversations: Model<ConversationRecord>,
    private readonly filing: Filing,
    private readonly jobMail: JobMail,
    private readonly outgoing: Outgoing,
    private readonly erasure: Erasure,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  /** False if it is for no company that Muster can name. */
  async sort(source: Buffer, options: { isPartial: boolean }): Promise<boolean> {
    const read = await readMail(source, options);
    if (read.kind === 'noise') return true;
    const text = source.toString('latin1');
    if (read.kind === 'bounce') return this.markBounced(text, read.diagnosis);

    const answered = await this.answeredBy(read.leads);
    const jobId = answered ? undefined : jobNamedIn(read.leads);
    const job = jobId && (await this.rpc.ask(calls.jobs.findJob, { jobId }));
    const { address, internetId, subject } = read.content;
    const companyId = answered?.companyId ?? (job ? job.company : await this.companyKnowing(address));
    if (!companyId || (await this.erasure.hasBegun(companyId))) return false;

    // A mail to two of Muster's addresses arrives twice, with other headers each time.
    const identity = internetId ? [internetId, address, subject, read.content.text, jobId] : text;
    const mail = { ...read, occasion: `in:${digestOf(JSON.stringify([companyId, identity]))}` };
    await asCompany(companyId, async () => {
      if (await this.filing.has(mail)) return;
      if (answered) return this.fileReply(mail, answered.applicantId);
      if (mail.kind === 'auto-reply') return;
      if (await this.conversations.exists({ email: address, isBlocked: true }))
        return this.filing.inTray(mail, 'blocked');
      await (job ? this.jobMail.receive(mail, job._id) : this.filing.inTray(mail, 'unmatched'));
    });
    return true;
  }

  private async fileReply(mail: Arrival, applicantId: string): Promise<void> {
    const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
    const isBlocked = await this.conversations.exists({ _id: applicantId, isBlocked: true });
    if (applicant && !isBlocked) await this.filing.inConversation(mail, applicant);
    else if (mail.kind !== 'auto-reply') await this.filing.inTray(mail, isBlocked ? 'blocked' : 'unmatched');
  }

  private async answeredBy(leads: string): Promise<MessageRecord | null> {
    const [named] = messagesNamedIn(leads);
    return named ? acrossCompanies(() => this.messages.findById(named.messageId).lean()) : null;
  }

  /** Anyone can write any sender, so this only ever chooses a tray. */
  private async companyKnowing(email: string): Promise<string | null> {
    const sole = await this.rpc.ask(calls.auth.soleCompany, {});
    if (sole || !email) return sole;
    const [first = null, second] = await acrossCompanies(() =>
      this.conversations.distinct('companyId', { email }),
    );
    return second ? null : first;
  }

  /** A bounce holds the headers of the mail that it reports on. */
  private async markBounced(source: string, diagnosis: string): Promise<boolean> {
    const all = messagesNamedIn(source);
    const named = all.find(({ round }) => round !== undefined) ?? all[0];
    const known = named && (await acrossCompanies(() => this.messages.findById(named.messageId).lean()));
    if (!known) return false;
    await asCompany(known.companyId, () =>
      this.transactions.run(async () => {
        const message = await this.messages.findById(known._id).lean();
        const { round, isLeaving } = message?.delivery ?? {};
        if (message && (message.status === 'sent' || isLeaving) && (named.round ?? round) === round)
          await this.outgoing.advance(message, { status: 'bounced', problem: problem('bounced', diagnosis) });
      }),
    );
    return true;
  }
}
