import { api, calls, type ApplicantRow, type ReplyOf, type RequestOf } from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { Handles, Rpc } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Attachments } from '../conversations/attachments';
import { conversationCollection, type ConversationRecord } from '../conversations/conversation';
import { nameOnOneLine } from '../mail/letter';
import { Drafts, refuseBlank, sendingTime } from './drafts';
import { Mailings } from './mailings';

const { sendMailing, cancelMailing } = api.messages;

type Skipped = ReplyOf<typeof sendMailing>['data']['skipped'];

/** Keeps an answer within what NATS carries. */
const LOOKUP_SIZE = 250;

@Controller()
export class MailingsController {
  constructor(
    @InjectModel(conversationCollection.name) private readonly conversations: Model<ConversationRecord>,
    private readonly mailings: Mailings,
    private readonly attachments: Attachments,
    private readonly drafts: Drafts,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  @Handles(sendMailing)
  async send({
    body,
    caller: { userId },
  }: RequestOf<typeof sendMailing>): Promise<ReplyOf<typeof sendMailing>> {
    refuseBlank(body, body.attachmentIds);
    const sendAt = sendingTime(body.sendAt);
    const { draft, author } = await this.drafts.by(userId, body);
    const { applicantIds, skipped } = await this.sift([...new Set(body.applicantIds)]);
    const occasion = `${userId}:${body.key ?? newId()}`;
    const _id = await this.transactions.run(async () => {
      const attachments = await this.attachments.claim(body.attachmentIds, userId);
      return this.mailings.begin({ occasion, author, attachments, applicantIds, sendAt }, draft);
    });
    return { data: { _id, recipients: applicantIds.length, skipped } };
  }

  @Handles(cancelMailing)
  async cancel({ params, caller }: RequestOf<typeof cancelMailing>): Promise<ReplyOf<typeof cancelMailing>> {
    const author = found(await this.mailings.authorOf(params.mailingId), 'MESSAGE_NOT_FOUND');
    // Another's mailing may reach beyond a hiring manager's jobs.
    if (caller.role === 'hiring_manager' && author.userId !== caller.userId)
      throw new Refusal('MESSAGE_NOT_FOUND');
    await this.mailings.cancel(params.mailingId);
    return { message: 'What has not left has been called off' };
  }

  private async sift(ids: string[]): Promise<{ applicantIds: string[]; skipped: Skipped }> {
    const people = new Map<string, ApplicantRow['personalInfo']>();
    for (let from = 0; from < ids.length; from += LOOKUP_SIZE) {
      const applicantIds = ids.slice(from, from + LOOKUP_SIZE);
      for (const { _id, personalInfo } of await this.rpc.ask(calls.applicants.findApplicants, {
        applicantIds,
      }))
        people.set(_id, personalInfo);
    }
    const blocked = new Set(await this.conversations.distinct('_id', { isBlocked: true }));
    const skipped = ids.flatMap((applicantId): Skipped => {
      const person = people.get(applicantId);
      if (!person) return [{ applicantId, name: '', why: 'not-found' }];
      if (person.email && !blocked.has(applicantId)) return [];
      return [{ applicantId, name: nameOnOneLine(person), why: person.email ? 'blocked' : 'no-address' }];
    });
    const left = new Set(skipped.map(({ applicantId }) => applicantId));
    return { applicantIds: ids.filter((id) => !left.has(id)), skipped };
  }
}
