import { calls, type HeldMessage, type InputOf, type ReplyOf } from '@muster/contracts';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { messageCollection, WAITING, type MessageRecord } from '../conversations/message';
import { trayCollection, type TrayRecord } from '../incoming/tray';
import { MailErasure } from './mail-erasure';

const { messagesHeld, countOldMail, eraseOldMail } = calls.notifications;

type OldMail = InputOf<typeof eraseOldMail>;

const PAGE_SIZE = 50;
/** Within a NATS message. */
const PAGE_BYTES = 500_000;

const oldMessages = ({ before, spared }: OldMail): QueryFilter<MessageRecord> => ({
  createdAt: { $lt: new Date(before) },
  status: { $nin: WAITING },
  applicantId: { $nin: spared.applicantIds },
});

const oldInTray = ({ before, spared }: OldMail): QueryFilter<TrayRecord> => ({
  createdAt: { $lt: new Date(before) },
  address: { $nin: spared.addresses },
});

const present = (mail: MessageRecord | TrayRecord): HeldMessage => ({
  _id: mail._id,
  at: mail.createdAt.toISOString(),
  direction: 'direction' in mail ? mail.direction : 'in',
  address: mail.address,
  subject: mail.subject,
  text: mail.text,
  quoted: mail.quoted,
  files: mail.attachments.map(({ file }) => file),
});

@Controller()
export class PrivacyController {
  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    @InjectModel(trayCollection.name) private readonly tray: Model<TrayRecord>,
    private readonly erasure: MailErasure,
  ) {}

  @Answers(messagesHeld)
  async held({ of, after }: InputOf<typeof messagesHeld>): Promise<ReplyOf<typeof messagesHeld>> {
    const [later, page] = [{ _id: { $gt: after } }, { sort: '_id', limit: PAGE_SIZE }];
    const mail: (MessageRecord | TrayRecord)[] =
      'applicantId' in of
        ? await this.messages.find({ ...of, ...later }, '-html -draft', page).lean()
        : await this.tray.find({ address: { $in: of.addresses }, ...later }, '-html', page).lean();
    let bytes = 0;
    return mail.map(present).filter((message, index) => {
      bytes += Buffer.byteLength(JSON.stringify(message));
      return index === 0 || bytes < PAGE_BYTES;
    });
  }

  @Answers(countOldMail)
  async count(old: OldMail): Promise<number> {
    return (
      (await this.messages.countDocuments(oldMessages(old))) +
      (await this.tray.countDocuments(oldInTray(old)))
    );
  }

  @Answers(eraseOldMail)
  async erase(old: OldMail): Promise<boolean> {
    if (await this.erasure.fromConversations(oldMessages(old))) return true;
    if (await this.erasure.fromTray(oldInTray(old))) return true;
    await this.erasure.emptyMailings(new Date(old.before));
    return false;
  }
}
