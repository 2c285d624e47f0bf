import {
  events,
  type ApplicantStatus,
  type EventOf,
  type MoveCause,
  type StatusMove,
} from '@muster/contracts';
import { On, Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantDocument, type ApplicantRecord } from './applicant';

type Cause = NonNullable<StatusMove['cause']>;

/** By a person, in their own words, or by Muster itself, for a cause that each reader's screen words. */
export type Move = { to: ApplicantStatus } & (
  { by: NonNullable<StatusMove['by']>; reason: string } | { cause: Cause }
);

const IN_ENGLISH: Record<MoveCause, (cause: Cause) => string> = {
  applied: () => 'Applied',
  'applied-again': () => 'Applied again',
  unreadable: () => 'The resume could not be read',
  scored: ({ score }) => `Scored ${score}`,
  'low-confidence': ({ score }) => `Scored ${score}, with too little confidence to act on`,
  'missed-gate': ({ score }) => `Scored ${score}, but misses something that the job insists on`,
  'above-threshold': ({ score, threshold }) =>
    `Scored ${score}, above the shortlist threshold of ${threshold}`,
  'below-threshold': ({ score, threshold }) =>
    `Scored ${score}, below the rejection threshold of ${threshold}`,
  booked: () => 'Booked an interview',
};

const BEFORE_INTERVIEW: ApplicantStatus[] = ['new', 'reviewing', 'shortlisted'];

/** The one place where an applicant's status changes, so that every move is kept and announced. */
@Injectable()
export class Statuses {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly outbox: Outbox,
  ) {}

  /** Saves the applicant, with whatever else has been changed on it. Call it in a transaction. */
  async move(applicant: ApplicantDocument, { to, ...why }: Move): Promise<void> {
    const entry = 'by' in why ? why : { ...why, by: null, reason: IN_ENGLISH[why.cause.code](why.cause) };
    const { by } = entry;
    const from = applicant.isNew ? null : applicant.status;
    await applicant
      .set({
        status: to,
        awaitingConfirmation: to === 'rejected' && !by,
        history: [...applicant.history, { status: to, at: new Date().toISOString(), ...entry }],
        version: applicant.version + 1,
      })
      .save();

    const ids = { applicantId: applicant._id, jobId: applicant.jobId };
    if (from !== to) await this.outbox.add(events.applicantMoved, { ...ids, from, to }, applicant.version);
    if (to === 'rejected' && by) await this.outbox.add(events.applicantRejected, ids, applicant.version);
  }

  @On(events.interviewBooked, 'move-to-interview')
  async followBooking({ data }: EventOf<typeof events.interviewBooked>): Promise<void> {
    const applicant = await this.applicants.findById(data.applicantId);
    if (applicant && (BEFORE_INTERVIEW.includes(applicant.status) || applicant.awaitingConfirmation)) {
      await this.move(applicant, { to: 'interview', cause: { code: 'booked' } });
    }
  }
}
