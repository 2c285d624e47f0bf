import { events, type ActivityKind, type Signature } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { ApplicantRecord } from '../applicant/applicant';

export interface ActivityRecord extends CompanyRecord {
  applicantId: string;
  kind: ActivityKind;
  subject: string;
  /** Null for the candidate, or Muster itself. */
  by: Signature | null;
  at: Date;
}

export const activityCollection = companyCollection<ActivityRecord>('activity', {
  fields: { applicantId: String, kind: String, subject: String, by: Nested, at: Date },
  indexes: [
    [{ companyId: 1, applicantId: 1, at: 1, _id: 1 }],
    [{ companyId: 1, subject: 1 }, { partialFilterExpression: { kind: 'unmerged' } }],
  ],
});

/** What the timeline could not tell from the moves, the scores and the notes. */
@Injectable()
export class Activity {
  constructor(
    @InjectModel(activityCollection.name) private readonly records: Model<ActivityRecord>,
    private readonly outbox: Outbox,
  ) {}

  /** Call it in the transaction of the change. */
  async record(
    { _id: applicantId, jobId }: Pick<ApplicantRecord, '_id' | 'jobId'>,
    kind: ActivityKind,
    by: Signature | null,
    subject = '',
    at = new Date(),
  ): Promise<void> {
    await this.records.create({ applicantId, kind, subject, by, at });
    await this.outbox.add(events.applicantRecorded, { applicantId, jobId }, 0);
  }
}
