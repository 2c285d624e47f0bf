import {
  ERRORS,
  MINIMUM_CONFIDENCE,
  type Job,
  type StepOutcome,
  type StepReason,
  type WorkflowAction,
} from '@muster/contracts';
import type { ApplicantRecord } from '../applicant/applicant';
import { isRejectionPending, meets, placeOf } from './conditions';
import { isRejectionMail, rejects, stageCalled } from './plan';
import type { Outset } from './run';

/** One step of a run, with how things stand as it is about to be taken. */
export interface Situation {
  run: Outset;
  index: number;
  action: WorkflowAction;
  /** It was delayed, held or retried, so what set it off may no longer be true. */
  isLate: boolean;
  applicant: ApplicantRecord;
  job: Pick<Job, 'status' | 'pipeline'>;
}

export const skipped = (reason: StepReason): StepOutcome => ({ state: 'skipped', reason });

function endOf(applicant: ApplicantRecord): 'hired' | 'withdrawn' | 'rejected' | undefined {
  const { status } = placeOf(applicant);
  return status === 'hired' || status === 'withdrawn' || status === 'rejected' ? status : undefined;
}

const hasLapsed = ({ run, isLate, applicant }: Situation): boolean =>
  isLate && run.checks.some(({ condition, isWaived }) => !isWaived && !meets(applicant, condition));

const restsOnResume = ({ trigger, checks }: Outset): boolean =>
  trigger === 'on_score_change' ||
  checks.some(({ condition }) => ['score', 'skills'].includes(condition.field));

function wasMovedByPerson({ run, applicant: { history } }: Situation): boolean {
  const since = history.slice(run.moves).filter(({ undone }) => !undone);
  if (since.some(({ by, cause }) => by || cause?.code === 'booked' || cause?.code === 'applied-again'))
    return true;
  // A score never overrides a status that a person set.
  const isSetOffByScore =
    ['on_score_change', 'on_application', 'manual'].includes(run.trigger) && restsOnResume(run);
  const last = history.findLast(({ undone }) => !undone);
  return isSetOffByScore && Boolean(last?.by ?? last?.cause?.code === 'booked');
}

function againstMail(situation: Situation): StepOutcome | undefined {
  const { run, index, action, isLate, applicant, job } = situation;
  if (!applicant.personalInfo.email) return skipped('no-address');
  const earlier = run.steps.slice(0, index).map((step) => step.action);
  const followsRejection = earlier.some((one) => rejects(one, job.pipeline));
  const tellsOfRejection = followsRejection || isRejectionMail(action);
  if (isRejectionPending(applicant) && (tellsOfRejection || isLate)) return { state: 'held' };

  const end = endOf(applicant);
  if (end === 'rejected' && tellsOfRejection) return undefined;
  const isOwnDoing = earlier.some(
    ({ type, config }) => type === 'move_to_stage' && stageCalled(job.pipeline, config.stage)?.status === end,
  );
  if (end && (tellsOfRejection || (end !== run.status && !isOwnDoing))) return skipped(end);
  if (followsRejection) return skipped('not-rejected');
  if (tellsOfRejection && wasMovedByPerson(situation)) return skipped('moved-by-person');
  return hasLapsed(situation) ? skipped('conditions-changed') : undefined;
}

/** For whatever changes an applicant's prospects: a move, a rejection or an invitation. */
function againstDecision(situation: Situation, staysInStatus = false): StepReason | undefined {
  const { applicant } = situation;
  const end = endOf(applicant);
  if (end && !staysInStatus) return end;
  if (isRejectionPending(applicant)) return 'rejection-pending';
  if (wasMovedByPerson(situation)) return 'moved-by-person';
  return hasLapsed(situation) ? 'conditions-changed' : undefined;
}

function againstRejection(situation: Situation): StepReason | undefined {
  const { run, applicant } = situation;
  const isDoubtful = restsOnResume(run) && (applicant.evaluation?.confidence.value ?? 0) < MINIMUM_CONFIDENCE;
  return (
    againstDecision(situation) ??
    (applicant.humanReview ? 'human-review' : isDoubtful ? 'doubtful-score' : undefined)
  );
}

function reasonAgainst(situation: Situation): StepReason | undefined {
  const { run, action, applicant, job } = situation;
  if (rejects(action, job.pipeline)) return againstRejection(situation);
  switch (action.type) {
    case 'move_to_stage': {
      const stage = stageCalled(job.pipeline, action.config.stage);
      if (stage?.id === applicant.stage.id) return 'already-so';
      if (applicant.humanReview && restsOnResume(run)) return 'human-review';
      return againstDecision(situation, stage?.status === applicant.status);
    }
    case 'schedule_interview':
      return (
        againstDecision(situation) ??
        (job.status !== 'active' ? 'job-closed' : applicant.personalInfo.email ? undefined : 'no-address')
      );
    case 'add_tag':
    case 'remove_tag': {
      const hasTag = applicant.tags.some((tag) => tag.toLowerCase() === action.config.tag.toLowerCase());
      if (hasTag === (action.type === 'add_tag')) return 'already-so';
      return hasLapsed(situation) ? 'conditions-changed' : undefined;
    }
    default:
      return undefined;
  }
}

/** What becomes of a step that makes no sense now. Undefined if it does. */
export function objectionTo(situation: Situation): StepOutcome | undefined {
  const { action, job } = situation;
  if (action.type === 'send_email') return againstMail(situation);
  const reason = reasonAgainst(situation);
  if (reason) return skipped(reason);
  if (action.type === 'move_to_stage' && !stageCalled(job.pipeline, action.config.stage))
    return { state: 'failed', error: { code: 'STAGE_NOT_FOUND', message: ERRORS.STAGE_NOT_FOUND.message } };
  return undefined;
}
