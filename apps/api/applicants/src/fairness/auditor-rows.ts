import { createHmac } from 'node:crypto';
import { SELECTION_STAGES, type SelfIdentification } from '@muster/contracts';
import { SAFE_CSV } from '@muster/spreadsheet';
import { utcDayAt } from '@muster/time';
import { stringify } from 'csv-stringify/sync';
import { isAtLeast, progressOf, standingMoves } from '../analytics/progress';
import { UNSCORED, type ApplicantRecord, type KeptMove } from '../applicant/applicant';

export const AUDITED_FIELDS = [
  'candidateId',
  'mergedInto',
  'jobId',
  'jobTitle',
  'department',
  'source',
  'createdAt',
  'score',
  'evaluationBasis',
  'humanReview',
  'history',
  'awaitingConfirmation',
] as const;

export type Audited = Pick<ApplicantRecord, '_id' | (typeof AUDITED_FIELDS)[number]>;

const COLUMNS = [
  'application',
  'person',
  'job_id',
  'job',
  'department',
  'sex',
  'race_ethnicity',
  'applied_on',
  'score',
  'scored_on',
  'method',
  'method_version',
  'criteria_version',
  'model',
  'asked_for_human_review',
  ...SELECTION_STAGES.map((stage) => `reached_${stage}` as const),
  'status',
  'status_on',
  'status_by',
  'awaiting_confirmation',
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>> & { application: string };

function moverOf({ by, addedBy, cause }: KeptMove): string {
  if (by ?? addedBy) return 'person';
  if (cause?.code === 'workflow') return 'workflow';
  const isCandidates = ['applied', 'applied-again', 'withdrew', 'booked', 'human-review'].includes(
    cause?.code ?? '',
  );
  return isCandidates ? 'candidate' : 'automatic';
}

function rowOf(applicant: Audited, answers: SelfIdentification | undefined, secret: Buffer): Row {
  const { score, history } = applicant;
  const basis = score === UNSCORED ? undefined : applicant.evaluationBasis;
  // The letter keeps a spreadsheet from taking it for a number.
  const pseudonymOf = (letter: string, id: string): string =>
    letter + createHmac('sha256', secret).update(id).digest('hex').slice(0, 16);
  const missing = answers ? 'unanswered' : 'not-asked';
  const { status } = progressOf(history);
  const last = standingMoves(history).findLast(({ cause }) => cause?.code !== 'stage-removed');
  return {
    application: pseudonymOf('A', applicant._id),
    person: pseudonymOf('P', applicant.mergedInto ?? applicant.candidateId),
    job_id: applicant.jobId,
    job: applicant.jobTitle,
    department: applicant.department,
    sex: answers?.sex ?? missing,
    race_ethnicity: answers?.ethnicity ?? missing,
    applied_on: utcDayAt(applicant.createdAt),
    score: score === UNSCORED ? undefined : score,
    scored_on: basis && utcDayAt(basis.at),
    method: basis && (basis.model ? 'language-model' : 'built-in'),
    method_version: basis?.methodVersion,
    criteria_version: basis?.criteriaVersion,
    model: basis?.model,
    asked_for_human_review: Number(applicant.humanReview),
    ...Object.fromEntries(
      SELECTION_STAGES.map((stage) => [`reached_${stage}`, Number(isAtLeast(status, stage))]),
    ),
    status: standingMoves(history).at(-1)?.status,
    status_on: last && utcDayAt(last.at),
    status_by: last && moverOf(last),
    awaiting_confirmation: Number(applicant.awaitingConfirmation),
  };
}

export const HEADING = stringify([[...COLUMNS]], { ...SAFE_CSV, bom: true });

/** As CSV, and not in the order of the applicants list, beside which they could be laid. */
export const linesOf = (
  applicants: Audited[],
  answers: Map<string, SelfIdentification>,
  secret: Buffer,
): string =>
  stringify(
    applicants
      .map((applicant) => rowOf(applicant, answers.get(applicant._id), secret))
      .toSorted((a, b) => (a.application < b.application ? -1 : 1)),
    { ...SAFE_CSV, columns: [...COLUMNS] },
  );
