import { events, type ApplicantStatus, type EventOf, type StatusMove } from '@muster/contracts';
import { On, Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantDocument, type ApplicantRecord } from './applicant';

export interface Move {
  to: ApplicantStatus;
  reason: string;
  /** Left out when Muster itself moves the applicant. */
  by?: StatusMove['by'];
}

const BEFORE_INTERVIEW: ApplicantStatus[] = ['new', 'reviewing', 'shortlisted'];

/** The one place where an applicant's status changes, so that every move is kept and announced. */
@Injectable()
export class Statuses {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly outbox: Outbox,
  ) {}

  /** Saves the applicant, with whatever else has been changed on it. Call it in a transaction. */
  async move(applicant: ApplicantDocument, { to, reason, by = null }: Move): Promise<void> {
    const from = applicant.isNew ? null : applicant.status;
    await applicant
      .set({
        status: to,
        awaitingConfirmation: to === 'rejected' && !by,
        history: [...applicant.history, { status: to, at: new Date().toISOString(), by, reason }],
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
      await this.move(applicant, { to: 'interview', reason: 'Booked an interview' });
    }
  }
}
