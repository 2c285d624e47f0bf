import {
  events,
  firstStageOf,
  type Stage,
  type ApplicantStatus,
  type EventOf,
  type MoveCause,
  type StatusMove,
} from '@muster/contracts';
import { On, Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { JobCopies } from '../jobs/job-copies';
import { applicantCollection, type ApplicantDocument, type ApplicantRecord } from './applicant';

type Cause = NonNullable<StatusMove['cause']>;

/** By a person, in their own words, or by Muster itself, for a cause that each reader's screen words. */
export type Move = { to: ApplicantStatus; stage?: Stage } & (
  { by: NonNullable<StatusMove['by']>; reason: string } | { cause: Cause }
);

const IN_ENGLISH: Record<MoveCause, (cause: Cause) => string> = {
  applied: () => 'Applied',
  uploaded: () => 'The resume was uploaded',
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
  'knock-out': ({ score, subject }) => `Scored ${score}, but gave a knock-out answer to “${subject}”`,
  'human-review': () => 'Asked for review by a person',
  withdrew: () => 'Withdrew the application',
  'stage-removed': ({ subject }) => `The stage “${subject}” was removed`,
};

const BEFORE_INTERVIEW: ApplicantStatus[] = ['new', 'reviewing', 'shortlisted'];

/** Whether the applicant is where applying or a score put them, and not where a person did. */
export function isLeftToScore({ status, history }: Pick<ApplicantRecord, 'status' | 'history'>): boolean {
  const last = history.findLast(({ cause }) => cause?.code !== 'stage-removed');
  return last?.status === status && !last.by && (BEFORE_INTERVIEW.includes(status) || status === 'rejected');
}

/** The one place where an applicant's status changes, so that every move is kept and announced. */
@Injectable()
export class Statuses {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly outbox: Outbox,
    private readonly jobs: JobCopies,
  ) {}

  /** To the status's first stage, unless another is named. It saves whatever else has changed. Call it in a transaction. */
  async move(
    applicant: ApplicantDocument,
    { to, stage: named, ...why }: Move,
    pipeline: Stage[],
  ): Promise<void> {
    const { id, name } = named ?? firstStageOf(pipeline, to);
    const stage = { id, name };
    const entry = 'by' in why ? why : { ...why, by: null, reason: IN_ENGLISH[why.cause.code](why.cause) };
    const { by } = entry;
    const from = applicant.isNew ? null : applicant.status;
    const fromStage = applicant.isNew ? null : applicant.stage.id;
    const wasConfirmed = from === 'rejected' && !applicant.awaitingConfirmation;
    await applicant
      .set({
        status: to,
        stage,
        awaitingConfirmation: to === 'rejected' && !by && !wasConfirmed,
        history: [...applicant.history, { status: to, stage, at: new Date().toISOString(), ...entry }],
        version: applicant.version + 1,
      })
      .save();

    const ids = { applicantId: applicant._id, jobId: applicant.jobId };
    if (fromStage !== id)
      await this.outbox.add(
        events.applicantMoved,
        { ...ids, from, to, fromStage, toStage: id },
        applicant.version,
      );
    if (to === 'rejected' && by && !wasConfirmed)
      await this.outbox.add(events.applicantRejected, ids, applicant.version);
  }

  @On(events.interviewBooked, 'move-to-interview')
  async followBooking({ data }: EventOf<typeof events.interviewBooked>): Promise<void> {
    const applicant = await this.applicants.findById(data.applicantId);
    if (applicant && (BEFORE_INTERVIEW.includes(applicant.status) || applicant.awaitingConfirmation)) {
      const { pipeline } = await this.jobs.of(applicant);
      await this.move(applicant, { to: 'interview', cause: { code: 'booked' } }, pipeline);
    }
  }
}
