import type { ApplicantStatus, NewsKind } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { DAY_SECONDS } from '@muster/time';

export interface News {
  kind: NewsKind;
  at: Date;
  applicantId?: string;
  jobId?: string;
  /** The id of the interview, note, message, concern or workflow run. */
  about?: string;
  status?: ApplicantStatus;
}

/** News whose audience has yet to be worked out. */
export interface Happening extends News {
  /** Whose own doing it is. */
  actorId?: string | null;
  /** The members whom it is addressed to, or who answer for it. */
  named?: string[];
  /** It may have been told since the restored backup was taken, so its mail and texts are held. */
  isOverdue?: boolean;
}

/** Applicants' comings and goings wait in line with the news, so that none is told of after their deletion. */
export interface HappeningRecord extends CompanyRecord, Omit<Happening, 'kind'> {
  kind: NewsKind | 'presence';
}

export const CHANNELS = ['mail', 'digest', 'sms'] as const;
export type Channel = (typeof CHANNELS)[number];

/** A channel's field holds this, and then the id of the batch that carries the news. */
export const OWED = 'owed';

/** One piece of news for one member. It holds ids alone, and names are looked up whenever it is shown. */
export interface NotificationRecord extends CompanyRecord, News, Partial<Record<Channel, string>> {
  userId: string;
  /** Those with the same group and the same `readAt` are shown as one. */
  group: string;
  /** In milliseconds, and 0 while unread, which an index can answer by itself. */
  readAt: number;
  /** Its applicant is deleted, and may be restored. */
  isHidden: boolean;
  /** The digest has it only as a reminder, if it is still unread. */
  isRecap?: boolean;
}

const KEPT_SECONDS = 30 * DAY_SECONDS;

const newsFields = {
  kind: String,
  at: Date,
  applicantId: String,
  jobId: String,
  about: String,
  status: String,
};

export const happeningCollection = companyCollection<HappeningRecord>('happenings', {
  fields: { ...newsFields, actorId: String, named: [String], isOverdue: Boolean },
  indexes: [[{ companyId: 1, _id: 1 }]],
});

export const notificationCollection = companyCollection<NotificationRecord>('notifications', {
  fields: {
    ...newsFields,
    userId: String,
    group: String,
    readAt: Number,
    isHidden: Boolean,
    isRecap: Boolean,
    mail: String,
    digest: String,
    sms: String,
  },
  indexes: [
    [{ companyId: 1, userId: 1, isHidden: 1, readAt: 1, group: 1, at: -1, _id: -1 }],
    [{ companyId: 1, applicantId: 1 }],
    [{ at: 1 }, { expireAfterSeconds: KEPT_SECONDS }],
    ...CHANNELS.map((channel): [Record<string, 1>, object] => [
      { userId: 1, [channel]: 1 },
      { partialFilterExpression: { [channel]: { $exists: true } } },
    ]),
  ],
});
