import { calls, events, type Company, type DeliveryProblem, type Message } from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Tasks, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { Conversations } from '../conversations/conversations';
import { messageCollection, UNDELIVERED, type Delivery, type MessageRecord } from '../conversations/message';
import { Templates } from '../templates/templates';
import { Composer, type Recipient } from './composer';
import { sealDraft, type MailDraft } from './draft';

const payload = z.object({ messageId: z.string(), turn: z.int() });
export const delivery = {
  queue: 'deliver-mail',
  sends: 'and-records',
  payload,
  concurrency: 4,
} satisfies TaskKind;
/** A queue of its own, so that nothing waits behind a mailing. */
export const bulkDelivery = {
  queue: 'deliver-bulk-mail',
  sends: 'and-records',
  payload,
  concurrency: 2,
} satisfies TaskKind;

export const isBulk = ({ mailingId, origin, template }: MessageRecord): boolean =>
  mailingId !== undefined || origin === 'workflow' || template === 'rejection';

export const problem = (code: DeliveryProblem, detail = ''): Message['problem'] => ({ code, detail });

export type Order = Pick<MessageRecord, 'occasion'> &
  Partial<Pick<MessageRecord, 'origin' | 'author' | 'attachments' | 'sendAt' | 'mailingId'>> & {
    draft: Omit<MailDraft, 'wordings'> & Partial<MailDraft>;
    /** Saves asking for it again. */
    company?: Company;
  };

type Progress = Partial<Omit<MessageRecord, 'delivery'>> & { delivery?: Partial<Delivery> };

/** The queue of mail to candidates. Call these in a transaction. */
@Injectable()
export class Outgoing {
  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly conversations: Conversations,
    private readonly templates: Templates,
    private readonly composer: Composer,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  /** An occasion that is known gets the message that it has. */
  async queue(applicant: Recipient, { draft: given, company, ...order }: Order): Promise<MessageRecord> {
    await this.transactions.takeTurn(`mail of ${applicant._id}`);
    const known = await this.messages.findOne({ occasion: order.occasion }).lean();
    if (known) return known;

    const _id = newId();
    const draft = { ...given, wordings: given.wordings ?? (await this.templates.wordingsOf(given.template)) };
    const sender = company ?? (await this.rpc.ask(calls.auth.currentCompany, {}));
    const { copy } = await this.composer.compose(draft, applicant, sender, _id);
    const message = await this.conversations.add(applicant, {
      origin: 'automatic',
      attachments: [],
      ...order,
      ...copy,
      _id,
      direction: 'out',
      status: order.sendAt ? 'scheduled' : 'queued',
      template: draft.template,
      address: applicant.personalInfo.email,
      hasInvitation: draft.invitation !== undefined,
      draft: sealDraft(draft, _id),
      delivery: { turn: 0, round: 0, failures: 0 },
    });
    await this.tasks.schedule(
      isBulk(message) ? bulkDelivery : delivery,
      { messageId: _id, turn: 0 },
      order.sendAt,
    );
    return message;
  }

  /** Ends the turn of any task that it has. With `tryAt`, it gets another. */
  async advance(before: MessageRecord, progress: Progress, tryAt?: Date): Promise<MessageRecord> {
    const {
      _id: messageId,
      applicantId,
      jobId,
      delivery: { turn = 0, round = 0, failures = 0, ...sofar } = {},
    } = before;
    const changes = {
      ...progress,
      ...(progress.status === 'cancelled' && { draft: undefined }),
      delivery: { ...sofar, round, failures, isLeaving: false, ...progress.delivery, turn: turn + 1 },
    };
    const message = (await this.messages.hydrate(before).set(changes).save()).toObject();
    if (tryAt)
      await this.tasks.schedule(
        isBulk(message) ? bulkDelivery : delivery,
        { messageId, turn: turn + 1 },
        tryAt,
      );
    if (message.status !== before.status || message.problem?.code !== before.problem?.code)
      await this.conversations.refresh(applicantId);
    if (UNDELIVERED.includes(message.status))
      await this.outbox.add(events.messageFailed, { applicantId, jobId, messageId }, turn);
    return message;
  }
}
