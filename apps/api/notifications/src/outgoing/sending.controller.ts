import { api, calls, type Draft, type ReplyOf, type RequestOf, type Signature } from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { Handles, Rpc } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { DownloadLinks } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Attachments } from '../conversations/attachments';
import { Conversations } from '../conversations/conversations';
import {
  messageCollection,
  presentMessage,
  UNDELIVERED,
  WAITING,
  type MessageRecord,
} from '../conversations/message';
import { asHtml } from '../mail/as-html';
import { asText } from '../mail/as-text';
import { withoutPrivateLinks } from '../mail/signed-names';
import { Composer, type Recipient } from './composer';
import type { MailDraft } from './draft';
import { Drafts, refuseBlank, sendingTime } from './drafts';
import { Outgoing, problem } from './outgoing';

const { send, preview, cancel, resend } = api.messages;

/** What a member does with mail to one applicant. */
@Controller()
export class SendingController {
  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly conversations: Conversations,
    private readonly attachments: Attachments,
    private readonly drafts: Drafts,
    private readonly composer: Composer,
    private readonly outgoing: Outgoing,
    private readonly transactions: Transactions,
    private readonly links: DownloadLinks,
    private readonly rpc: Rpc,
  ) {}

  @Handles(send)
  async send({ params, body, caller: { userId } }: RequestOf<typeof send>): Promise<ReplyOf<typeof send>> {
    refuseBlank(body, body.attachmentIds);
    const sendAt = sendingTime(body.sendAt);
    const { applicant, ...written } = await this.draftFor(params.applicantId, body, userId);
    if (!applicant.personalInfo.email) throw new Refusal('NO_EMAIL_ADDRESS');
    if (await this.conversations.isBlocked(applicant._id)) throw new Refusal('CANDIDATE_BLOCKED');
    const occasion = `member:${userId}:${applicant._id}:${body.key ?? newId()}`;
    const message = await this.transactions.run(async () =>
      this.outgoing.queue(applicant, {
        ...written,
        origin: 'member',
        occasion,
        sendAt,
        attachments: await this.attachments.claim(body.attachmentIds, userId),
      }),
    );
    return { data: presentMessage(message, this.links) };
  }

  @Handles(preview)
  async preview({ params, body, caller }: RequestOf<typeof preview>): Promise<ReplyOf<typeof preview>> {
    const [{ applicant, draft }, company] = await Promise.all([
      this.draftFor(params.applicantId, body, caller.userId),
      this.rpc.ask(calls.auth.currentCompany, {}),
    ]);
    const { sheet, copy, missing } = await this.composer.compose(draft, applicant, company, newId());
    const [html = '', text = ''] = [asHtml(sheet), asText(sheet)].map(withoutPrivateLinks);
    return { data: { subject: copy.subject, html, text, missing } };
  }

  @Handles(cancel)
  cancel({ params }: RequestOf<typeof cancel>): Promise<ReplyOf<typeof cancel>> {
    return this.change(params.messageId, async (message) => {
      const { status, delivery } = message;
      if (status === 'cancelled') return message;
      if (UNDELIVERED.includes(status)) return this.outgoing.advance(message, { status: 'cancelled' });
      if (!WAITING.includes(status) || delivery?.isLeaving) throw new Refusal('ALREADY_SENT');
      return this.outgoing.advance(message, { status: 'cancelled', problem: problem('called-off') });
    });
  }

  @Handles(resend)
  resend({ params }: RequestOf<typeof resend>): Promise<ReplyOf<typeof resend>> {
    return this.change(params.messageId, async (message) => {
      // The same request again is a double click.
      if (WAITING.includes(message.status)) return message;
      if (!UNDELIVERED.includes(message.status)) throw new Refusal('NOT_RESENDABLE');
      const round = (message.delivery?.round ?? 0) + 1;
      const delivery = { round, failures: 0, deferredSince: undefined, isCounted: false };
      const afresh = {
        status: 'queued',
        problem: undefined,
        sentAt: undefined,
        createdAt: new Date(),
      } as const;
      return this.outgoing.advance(message, { ...afresh, delivery }, new Date());
    });
  }

  private change(
    messageId: string,
    work: (message: MessageRecord) => Promise<MessageRecord>,
  ): Promise<ReplyOf<typeof cancel>> {
    return this.transactions.run(async () => {
      const message = found(await this.messages.findById(messageId).lean(), 'MESSAGE_NOT_FOUND');
      return { data: presentMessage(await work(message), this.links) };
    });
  }

  private async draftFor(
    applicantId: string,
    written: Draft,
    userId: string,
  ): Promise<{ applicant: Recipient; draft: MailDraft; author: Signature }> {
    const applicant = found(
      await this.rpc.ask(calls.applicants.findApplicant, { applicantId }),
      'APPLICANT_NOT_FOUND',
    );
    const { draft, author } = await this.drafts.by(userId, written);
    if (written.template !== 'message' || written.subject) return { applicant, draft, author };

    const latest = await this.messages
      .findOne({
        applicantId,
        origin: { $in: ['member', 'mail', 'link'] },
        status: { $in: ['sent', 'received'] },
      })
      .sort('-createdAt')
      .lean();
    const subject = latest?.subject.replace(/^((re|aw|rv|réf)\s?:\s*)+/i, '');
    return { applicant, author, draft: { ...draft, continues: subject ? `Re: ${subject}` : undefined } };
  }
}
