import { events, type PrivacyMail } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { DAY_SECONDS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

interface OwedMail extends Pick<PrivacyMail, 'kind' | 'email' | 'language' | 'reason'> {
  /** Absent from the one that says that they are erased. */
  applicantId?: string;
  requestId?: string;
  /** Who is asked to renew their consent. */
  personId?: string;
  date?: Date;
}

/** It lasts until it is sent. It is no part of the conversation, where members would see its link. */
export interface MailRecord extends CompanyRecord, OwedMail {
  createdAt: Date;
}

/** For one that was discarded after a restore, or can never leave. */
const KEPT_SECONDS = 30 * DAY_SECONDS;

export const mailCollection = companyCollection<MailRecord>('privacy_mails', {
  fields: {
    kind: String,
    email: String,
    language: String,
    reason: String,
    applicantId: String,
    requestId: String,
    personId: String,
    date: Date,
    createdAt: Date,
  },
  indexes: [[{ companyId: 1, applicantId: 1 }], [{ createdAt: 1 }, { expireAfterSeconds: KEPT_SECONDS }]],
});

@Injectable()
export class Mails {
  constructor(
    @InjectModel(mailCollection.name) private readonly records: Model<MailRecord>,
    private readonly outbox: Outbox,
  ) {}

  /** Call it in a transaction. */
  async owe(mail: OwedMail): Promise<void> {
    const { _id: mailId } = await this.records.create({ ...mail, createdAt: new Date() });
    await this.outbox.add(events.privacyMailOwed, { mailId }, 0);
  }

  /** Those of these applicants whose renewal mail has not left yet. */
  async unasked(applicantIds: string[]): Promise<string[]> {
    return this.records.distinct('applicantId', { applicantId: { $in: applicantIds }, kind: 'renewal' });
  }
}
