import {
  api,
  calls,
  type ApplicantRow,
  type ReplyOf,
  type ReplyPage,
  type RequestOf,
} from '@muster/contracts';
import { acrossCompanies, Transactions } from '@muster/server/database';
import { Handles, Rpc } from '@muster/server/rpc';
import { asCompany, digestOf, found, Refusal } from '@muster/server/runtime';
import { DownloadLinks } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { messageIdInLink } from '../mail/signed-names';
import { Attachments } from './attachments';
import { Conversations } from './conversations';
import { messageCollection, presentAttachment, type MessageRecord } from './message';

const { get, send, attach } = api.replies;

const REPLIES_SHOWN = 50;

/** What a candidate does through the link under a mail. */
@Controller()
export class RepliesController {
  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly conversations: Conversations,
    private readonly attachments: Attachments,
    private readonly transactions: Transactions,
    private readonly links: DownloadLinks,
    private readonly rpc: Rpc,
  ) {}

  @Handles(get)
  get({ params }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    return this.visit(params.token, (mail, applicant) => this.pageOf(mail, applicant));
  }

  @Handles(send)
  send({ params, body: { text, attachmentIds } }: RequestOf<typeof send>): Promise<ReplyOf<typeof send>> {
    return this.visit(params.token, async (mail, applicant) => {
      await this.transactions.run(async () => {
        await this.transactions.takeTurn(`mail of ${applicant._id}`);
        await this.conversations.receive(applicant, {
          origin: 'link',
          occasion: `link:${digestOf(JSON.stringify([mail._id, text, attachmentIds]))}`,
          answers: mail._id,
          subject: mail.subject,
          text,
          address: '',
          attachments: await this.attachments.claim(attachmentIds, mail._id),
        });
      });
      return this.pageOf(mail, applicant);
    });
  }

  @Handles(attach)
  attach({ params, file }: RequestOf<typeof attach>): Promise<ReplyOf<typeof attach>> {
    return this.visit(params.token, async ({ _id }) =>
      presentAttachment(await this.attachments.add(file, _id), this.links),
    );
  }

  private async visit<T>(
    token: string,
    work: (mail: MessageRecord, applicant: ApplicantRow) => Promise<T>,
  ): Promise<{ data: T }> {
    const _id = found(messageIdInLink(token), 'REPLY_LINK_INVALID');
    const mail = found(await acrossCompanies(() => this.messages.findById(_id).lean()), 'REPLY_LINK_INVALID');
    const { companyId, applicantId } = mail;
    return asCompany(companyId, async () => {
      const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
      if (!applicant || (await this.conversations.isBlocked(applicantId)))
        throw new Refusal('REPLY_LINK_INVALID');
      return { data: await work(mail, applicant) };
    });
  }

  private async pageOf(
    mail: MessageRecord,
    { _id: applicantId, language, position }: ApplicantRow,
  ): Promise<ReplyPage> {
    const [company, replies] = await Promise.all([
      this.rpc.ask(calls.auth.currentCompany, {}),
      this.messages.find({ applicantId, answers: mail._id }).sort('-createdAt').limit(REPLIES_SHOWN).lean(),
    ]);
    return {
      companyName: company.name,
      branding: company.branding,
      language,
      jobTitle: position.title,
      subject: mail.subject,
      text: mail.text,
      sentAt: (mail.sentAt ?? mail.createdAt).toISOString(),
      replies: replies.toReversed().map(({ text, attachments, createdAt }) => ({
        text,
        fileNames: attachments.map(({ file }) => file.name),
        createdAt: createdAt.toISOString(),
      })),
    };
  }
}
