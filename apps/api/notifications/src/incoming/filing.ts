import type { ApplicantRow, TrayReason } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { asAttachment, FileStore } from '@muster/server/storage';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Attachments } from '../conversations/attachments';
import { Conversations } from '../conversations/conversations';
import type { AttachedFile, MailContent } from '../conversations/message';
import type { ReadMail } from './read-mail';
import { Tray } from './tray';

/** `occasion` is the same whenever the same mail is read. */
export type Arrival = ReadMail & { occasion: string };

interface ArrivalRecord extends CompanyRecord {
  at: Date;
}

export const arrivalCollection = companyCollection<ArrivalRecord>('arrivals', {
  fields: { at: Date },
  indexes: [[{ companyId: 1 }], [{ at: 1 }, { expireAfterSeconds: 90 * 24 * 3600 }]],
});

/** Stores a mail that came in, once. */
@Injectable()
export class Filing {
  constructor(
    @InjectModel(arrivalCollection.name) private readonly arrivals: Model<ArrivalRecord>,
    private readonly conversations: Conversations,
    private readonly tray: Tray,
    private readonly attachments: Attachments,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
  ) {}

  async has({ occasion }: Arrival): Promise<boolean> {
    return (await this.arrivals.exists({ _id: occasion })) !== null;
  }

  inConversation(mail: Arrival, applicant: ApplicantRow): Promise<void> {
    const origin = mail.kind === 'auto-reply' ? 'auto-reply' : 'mail';
    return this.store(mail, (content) =>
      this.conversations.receive(applicant, { ...content, origin, occasion: mail.occasion }),
    );
  }

  inTray(mail: Arrival, reason: TrayReason): Promise<void> {
    const { senderName, occasion } = mail;
    return this.store(mail, (content) => this.tray.add({ ...content, reason, senderName, occasion }));
  }

  /** For a mail of which nothing is left to keep. */
  asDone(mail: Arrival): Promise<void> {
    return this.store({ ...mail, files: [] }, async () => undefined);
  }

  private async store(mail: Arrival, keep: (content: MailContent) => Promise<unknown>): Promise<void> {
    const attachments: AttachedFile[] = [];
    for (const { name, content } of mail.files)
      attachments.push(
        await this.attachments.add(await this.files.put(asAttachment(content, name)), mail.occasion),
      );
    await this.transactions.run(async () => {
      const { upsertedCount } = await this.arrivals.updateOne(
        { _id: mail.occasion },
        { at: new Date() },
        { upsert: true },
      );
      if (upsertedCount === 0) return;
      await this.attachments.keep(attachments);
      await keep({ ...mail.content, attachments });
    });
  }
}
