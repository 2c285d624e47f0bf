import {
  events,
  firstStageOf,
  type Stage,
  type ApplicantStatus,
  type EventOf,
  type MoveCause,
  type RejectionReason,
  type Signature,
  type StatusMove,
} from '@muster/contracts';
import { newId } from '@muster/server/database';
import { On, Outbox } from '@muster/server/events';
import { Refusal } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { JobCopies } from '../jobs/job-copies';
import { releaseRejections } from '../rejecting/release';
import { isRejectionPending, placeOf } from '../workflows/conditions';
import { rejectionSettingsCollection, type SettingsRecord } from '../rejecting/settings';
import { Triggers } from '../workflows/triggers';
import {
  applicantCollection,
  type ApplicantDocument,
  type ApplicantRecord,
  type KeptMove,
} from './applicant';

type Cause = NonNullable<StatusMove['cause']>;

/** By a person, in their own words, or by Muster itself, for a cause that each reader's screen words. */
export type Move = {
  to: ApplicantStatus;
  stage?: Stage;
  /** An automatic rejection that waits for a person even where the company has switched that off. */
  needsPerson?: boolean;
} & (
  | {
      by: Signature;
      reason: string;
      rejectionReason?: RejectionReason;
      notify?: boolean;
      actionId?: string;
      hold?: ApplicantRecord['hold'];
    }
  | ({ cause: Cause } & Pick<KeptMove, 'addedBy' | 'rejectionReason' | 'workflowChain'>)
);

const IN_ENGLISH: Record<MoveCause, (cause: Cause) => string> = {
  applied: () => 'Applied',
  added: () => 'Added by a recruiter',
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
  imported: () => 'Imported',
  workflow: ({ subject }) => `By the workflow “${subject}”`,
};

export const inEnglish = (cause: Cause): string => IN_ENGLISH[cause.code](cause);

const BEFORE_INTERVIEW: ApplicantStatus[] = ['new', 'reviewing', 'shortlisted'];

/** Whether the applicant is where applying or a score put them, and not where a person, their workflow or an import did. */
export function isLeftToScore({ status, history }: Pick<ApplicantRecord, 'status' | 'history'>): boolean {
  const last = history.findLast(({ cause, undone }) => !undone && cause?.code !== 'stage-removed');
  const isDecided = last?.cause?.code === 'workflow' || last?.cause?.code === 'imported';
  const isByScore = last?.status === status && !last.by && !isDecided;
  return isByScore && (BEFORE_INTERVIEW.includes(status) || status === 'rejected');
}

/** Whether the world may know of a rejection: it waits neither for a person nor for its undo period. */
export const isRejectedOutwardly = (
  applicant: Pick<ApplicantRecord, 'status' | 'awaitingConfirmation' | 'hold'>,
): boolean => applicant.status === 'rejected' && !applicant.awaitingConfirmation && !applicant.hold;

export const hasApplied = ({ history }: Pick<ApplicantRecord, 'history'>): boolean =>
  history.some(({ cause }) => cause?.code === 'applied' || cause?.code === 'applied-again');

/** Someone whom a recruiter merely added would be refused a job that they never heard of. */
function whetherToTell(applicant: ApplicantRecord): 'yes' | 'no' | 'if-in-touch' {
  const notify = applicant.history.findLast(({ undone }) => !undone)?.notify;
  if (notify === false) return 'no';
  return notify || hasApplied(applicant) ? 'yes' : 'if-in-touch';
}

/** The one place where an applicant's status changes, so that every move is kept and announced. */
@Injectable()
export class Statuses {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(rejectionSettingsCollection.name) private readonly settings: Model<SettingsRecord>,
    private readonly outbox: Outbox,
    private readonly tasks: Tasks,
    private readonly jobs: JobCopies,
    private readonly triggers: Triggers,
  ) {}

  /** To the status's first stage, unless another is named. It saves whatever else has changed. Call it in a transaction. */
  async move(
    applicant: ApplicantDocument,
    { to, stage: named, needsPerson, ...why }: Move,
    pipeline: Stage[],
  ): Promise<void> {
    const { id, name } = named ?? firstStageOf(pipeline, to);
    const stage = { id, name };
    const { hold, ...entry } =
      'by' in why ? why : { ...why, by: null, reason: inEnglish(why.cause), hold: applicant.hold };
    const { isNew, status, awaitingConfirmation, stageSince: since } = applicant;
    const wasDecided = !isNew && status === 'rejected' && !awaitingConfirmation;
    const isHeld = to === 'rejected' && !isRejectedOutwardly(applicant);
    const before =
      entry.by && !isNew ? { awaitingConfirmation, since, heldUntil: applicant.hold?.until } : undefined;
    const isAutomaticRejection = to === 'rejected' && !entry.by && !wasDecided;
    const goesUnconfirmed =
      isAutomaticRejection &&
      !needsPerson &&
      !awaitingConfirmation &&
      (await this.settings.exists({ confirmAutomatic: false }));
    const now = new Date();
    const from = placeOf(applicant);
    await this.save(applicant, {
      status: to,
      stage,
      stageSince: !isNew && applicant.stage.id === id ? since : now,
      awaitingConfirmation: isAutomaticRejection && !goesUnconfirmed,
      hold: isHeld ? hold : undefined,
      history: [...applicant.history, { status: to, stage, at: now.toISOString(), ...entry, before }],
    });
    const isTidying = 'cause' in why && why.cause.code === 'stage-removed';
    if (!isNew && !isTidying) await this.triggers.moved(applicant, from);
  }

  /** Takes back the last move, if `isMeant` says that it is the one. Call it in a transaction. */
  async undo(
    applicant: ApplicantDocument,
    by: Signature,
    isMeant: (move: KeptMove) => boolean,
    pipeline: Stage[],
  ): Promise<void> {
    const [earlier, last] = applicant.history.filter(({ undone }) => !undone).slice(-2);
    if (!earlier || !last?.before || !isMeant(last))
      throw new Refusal(
        applicant.history.some((move) => !move.undone && move.before && isMeant(move))
          ? 'APPLICANT_MOVED'
          : 'NOTHING_TO_UNDO',
      );
    const { awaitingConfirmation, since, heldUntil } = last.before;
    const wasOutward = earlier.status === 'rejected' && !awaitingConfirmation && !heldUntil;
    if (isRejectedOutwardly(applicant) && !wasOutward) throw new Refusal('UNDO_EXPIRED');

    const { id, name } =
      pipeline.find((stage) => stage.id === earlier.stage.id && stage.status === earlier.status) ??
      firstStageOf(pipeline, earlier.status);
    // A rejection that comes back waits out the rest of its own undo period.
    const hold = heldUntil && { actionId: newId(), until: heldUntil };
    if (hold) await this.tasks.schedule(releaseRejections, { actionId: hold.actionId }, hold.until);
    const undone = { at: new Date().toISOString(), by };
    await this.save(
      applicant,
      {
        status: earlier.status,
        stage: { id, name },
        stageSince: since,
        awaitingConfirmation,
        hold,
        history: applicant.history.map((move) => (move === last ? { ...move, undone } : move)),
      },
      wasOutward,
    );
  }

  /** Ends a rejection's undo period. Call it in a transaction. */
  async release(applicant: ApplicantDocument): Promise<void> {
    const from = placeOf(applicant);
    await this.save(applicant, { hold: undefined });
    await this.triggers.moved(applicant, from);
  }

  private async save(
    applicant: ApplicantDocument,
    changes: Partial<ApplicantRecord>,
    wasAnnounced = isRejectedOutwardly(applicant),
  ): Promise<void> {
    const from = applicant.isNew ? null : applicant.status;
    const wasPending = isRejectionPending(applicant);
    const fromStage = applicant.isNew ? null : applicant.stage.id;
    const {
      _id: applicantId,
      jobId,
      status: to,
      stage,
      version,
    } = await applicant.set({ ...changes, version: applicant.version + 1 }).save();

    const ids = { applicantId, jobId };
    const isAnnounced = isRejectedOutwardly(applicant) && !wasAnnounced;
    if (fromStage !== stage.id)
      await this.outbox.add(
        events.applicantMoved,
        { ...ids, from, to, fromStage, toStage: stage.id, cause: applicant.history.at(-1)?.cause?.code },
        version,
      );
    else if (!isAnnounced) await this.outbox.add(events.applicantEdited, ids, version);
    if (isAnnounced)
      await this.outbox.add(events.applicantRejected, { ...ids, notify: whetherToTell(applicant) }, version);
    if (wasPending && !isRejectionPending(applicant)) await this.triggers.rejectionSettled(applicant);
  }

  @On(events.interviewBooked, 'move-to-interview')
  async followBooking({ data }: EventOf<typeof events.interviewBooked>): Promise<void> {
    const applicant = await this.applicants.findById(data.applicantId);
    if (!applicant) return;
    if (BEFORE_INTERVIEW.includes(applicant.status) || applicant.awaitingConfirmation) {
      const { pipeline } = await this.jobs.of(applicant);
      await this.move(applicant, { to: 'interview', cause: { code: 'booked' } }, pipeline);
    }
    await this.triggers.booked(applicant, data.interviewId);
  }
}
