import type { ApplicantRow, Conversation } from '@muster/contracts';
import { companyCollection, fold, Nested, type CompanyRecord } from '@muster/server/database';
import { nameOnOneLine } from '../mail/letter';

/** Its id is the applicant's. */
export interface ConversationRecord extends CompanyRecord, Omit<Conversation, 'applicantId' | 'clearedAt'> {
  lastAt: Date;
  clearedAt?: Date;
  /** A person has written in it, or a mail did not arrive. */
  isActive: boolean;
  isDeleted: boolean;
  /** Folded, from the names and from what people wrote. */
  words: string[];
}

export const conversationCollection = companyCollection<ConversationRecord>('conversations', {
  fields: {
    applicantName: String,
    jobId: String,
    jobTitle: String,
    email: String,
    last: Nested,
    lastAt: Date,
    unread: { type: Number, default: 0 },
    failed: { type: Number, default: 0 },
    scheduled: { type: Number, default: 0 },
    isBlocked: { type: Boolean, default: false },
    clearedAt: Date,
    isActive: { type: Boolean, default: false },
    isDeleted: { type: Boolean, default: false },
    words: [String],
  },
  assignment: { job: 'jobId', applicant: '_id' },
  applicantField: '_id',
  indexes: [
    [{ companyId: 1, isDeleted: 1, lastAt: -1, _id: -1 }],
    [{ companyId: 1, isDeleted: 1, isActive: 1, lastAt: -1, _id: -1 }],
    ...['unread', 'failed', 'scheduled'].map((count): [Record<string, 1>, object] => [
      { companyId: 1, [count]: 1 },
      { partialFilterExpression: { [count]: { $gt: 0 } } },
    ]),
    [{ companyId: 1, isBlocked: 1 }, { partialFilterExpression: { isBlocked: true } }],
    [{ companyId: 1, words: 1 }],
    [{ companyId: 1, jobId: 1 }],
    [{ email: 1 }],
  ],
});

const LONGEST_WORD = 40;

/** Scripts without spaces are cut into single signs, so that any part of a sentence is found. */
export const wordsIn = (text: string): string[] => [
  ...new Set(
    (
      fold(text)
        .replace(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/gu, ' $& ')
        .match(/[\p{L}\p{N}]+/gu) ?? []
    ).map((word) => [...word].slice(0, LONGEST_WORD).join('')),
  ),
];

export type Heading = Pick<ConversationRecord, 'applicantName' | 'jobId' | 'jobTitle' | 'email'>;

export const headingOf = ({ personalInfo, position }: ApplicantRow): Heading => ({
  applicantName: nameOnOneLine(personalInfo),
  jobId: position.jobId,
  jobTitle: position.title,
  email: personalInfo.email,
});

export const presentConversation = (record: ConversationRecord): Conversation => ({
  ...record,
  applicantId: record._id,
  clearedAt: record.clearedAt?.toISOString(),
});
