import type { Attachment, Message, MessageStatus, StoredFile } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { DownloadLinks } from '@muster/server/storage';

export interface AttachedFile {
  _id: string;
  file: StoredFile;
}

/** What a message shares with mail in the tray. */
export interface MailContent extends Pick<
  Message,
  'subject' | 'text' | 'html' | 'quoted' | 'blockedImages' | 'omittedFiles' | 'address'
> {
  attachments: AttachedFile[];
  /** The Message-ID of a mail that came in, for an answer to refer to. */
  internetId?: string;
}

export const mailContentFields = {
  subject: String,
  text: String,
  html: String,
  quoted: String,
  blockedImages: Number,
  omittedFiles: Nested,
  address: String,
  attachments: Nested,
  internetId: String,
};

export interface MessageRecord
  extends
    CompanyRecord,
    MailContent,
    Pick<
      Message,
      | 'applicantId'
      | 'direction'
      | 'origin'
      | 'author'
      | 'template'
      | 'status'
      | 'problem'
      | 'hasInvitation'
      | 'mailingId'
    > {
  jobId: string;
  /** What caused it. The same occasion again makes no second message. */
  occasion: string;
  /** The mail whose link a reply came through. */
  answers?: string;
  /** Sealed, since it may hold private links, and dropped when it can no longer be sent. */
  draft?: string;
  delivery?: Delivery;
  createdAt: Date;
  sendAt?: Date;
  sentAt?: Date;
}

export interface Delivery {
  /** Only the task with this number may act, so that two never send at once. */
  turn: number;
  /** How often it was sent again. */
  round: number;
  failures: number;
  deferredSince?: Date;
  /** It has been counted against the company's cap. */
  isCounted?: boolean;
  /** The mail server may have it, so it cannot be called off. */
  isLeaving?: boolean;
}

export const WAITING: MessageStatus[] = ['scheduled', 'held', 'queued'];
export const UNDELIVERED: MessageStatus[] = ['failed', 'bounced'];

export const messageCollection = companyCollection<MessageRecord>('messages', {
  fields: {
    ...mailContentFields,
    applicantId: String,
    jobId: String,
    direction: String,
    origin: String,
    author: Nested,
    template: String,
    status: String,
    problem: Nested,
    hasInvitation: { type: Boolean, default: false },
    mailingId: String,
    occasion: String,
    answers: String,
    draft: String,
    delivery: Nested,
    createdAt: Date,
    sendAt: Date,
    sentAt: Date,
  },
  assignment: { job: 'jobId', applicant: 'applicantId' },
  indexes: [
    [{ companyId: 1, applicantId: 1, createdAt: -1, _id: -1 }],
    [{ companyId: 1, createdAt: 1 }],
    [{ 'attachments._id': 1 }, { sparse: true }],
    [{ companyId: 1, occasion: 1 }, { unique: true }],
    [{ mailingId: 1, status: 1 }, { partialFilterExpression: { mailingId: { $exists: true } } }],
    [{ 'problem.code': 1, companyId: 1 }, { partialFilterExpression: { status: 'held' } }],
  ],
  archive: { sealed: ['draft'] },
});

export const presentAttachment = ({ _id, file }: AttachedFile, links: DownloadLinks): Attachment => ({
  _id,
  url: links.to(file),
  fileName: file.name,
  contentType: file.contentType,
  size: file.size,
});

export const presentMessage = (message: MessageRecord, links: DownloadLinks): Message => ({
  ...message,
  attachments: message.attachments.map((one) => presentAttachment(one, links)),
  createdAt: message.createdAt.toISOString(),
  sendAt: message.sendAt?.toISOString(),
  sentAt: message.sentAt?.toISOString(),
});
