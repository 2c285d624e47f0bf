import { calls, events, type EventOf, type InputOf, type ReplyOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Answers, Rpc } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { DAY_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { messageCollection, type MessageRecord } from '../conversations/message';
import type { Recipient } from '../outgoing/composer';
import { Outgoing, type Order } from '../outgoing/outgoing';
import { isRejected } from '../outgoing/premises';

const { sendTemplate } = calls.notifications;

/** Mail that follows from where an application stands. */
@Controller()
export class ApplicationMailsController {
  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly outgoing: Outgoing,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  @On(events.applicantSubmitted, 'mail-receipt')
  async sendReceipt({ id, data, origin }: EventOf<typeof events.applicantSubmitted>): Promise<void> {
    // Someone whose resume a recruiter uploaded has not applied.
    const applicant =
      origin === 'form' && !data.isTest && (await this.rpc.ask(calls.applicants.findApplicant, data));
    if (applicant)
      await this.outgoing.queue(applicant, {
        occasion: `receipt:${id}`,
        draft: { template: 'application_received' },
      });
  }

  @On(events.applicantRejected, 'mail-rejection')
  async sendRejection({
    id,
    data: { applicantId, notify },
  }: EventOf<typeof events.applicantRejected>): Promise<void> {
    if (notify === 'no') return;
    if (
      notify === 'if-in-touch' &&
      !(await this.messages.exists({ applicantId, status: { $in: ['held', 'queued', 'sent', 'received'] } }))
    )
      return;
    const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
    if (applicant && isRejected(applicant)) await this.reject(applicant, { occasion: `rejection:${id}` });
  }

  @Answers(sendTemplate)
  async sendTemplate({
    applicantId,
    template,
    occasion,
  }: InputOf<typeof sendTemplate>): Promise<ReplyOf<typeof sendTemplate>> {
    const applicant = found(
      await this.rpc.ask(calls.applicants.findApplicant, { applicantId }),
      'APPLICANT_NOT_FOUND',
    );
    if (!applicant.personalInfo.email) throw new Refusal('NO_EMAIL_ADDRESS');
    const order = { origin: 'workflow', occasion: `workflow:${occasion}` } as const;
    const message = await this.transactions.run(() =>
      template === 'rejection'
        ? this.reject(applicant, order)
        : this.outgoing.queue(applicant, { ...order, draft: { template } }),
    );
    return { messageId: message._id, isRepeat: message.occasion !== order.occasion };
  }

  /** Not if they were told since this rejection, or in the day before it and have not applied again. */
  private async reject(applicant: Recipient, order: Omit<Order, 'draft'>): Promise<MessageRecord> {
    const { _id: applicantId, status, createdAt, submittedAt = createdAt } = applicant;
    await this.transactions.takeTurn(`mail of ${applicantId}`);
    const since = isRejected(applicant) ? Date.parse(status.since) : Date.now();
    const told = await this.messages
      .findOne({
        applicantId,
        template: 'rejection',
        status: { $ne: 'cancelled' },
        createdAt: { $gt: new Date(Math.max(since - DAY_MS, Date.parse(submittedAt))) },
      })
      .sort('-createdAt')
      .lean();
    if (told) return told;
    const premise = isRejected(applicant) ? ({ kind: 'rejected' } as const) : undefined;
    return this.outgoing.queue(applicant, { ...order, draft: { template: 'rejection', premise } });
  }
}
