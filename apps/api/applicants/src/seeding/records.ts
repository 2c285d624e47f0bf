import {
  firstStageOf,
  PRIVACY_NOTICE_VERSION,
  type SeedBatch,
  type SeededApplicant,
  type SeededMove,
  type Span,
  type StoredFile,
} from '@muster/contracts';
import type { Assessment } from '@muster/matching';
import type { ReadResume } from '@muster/resume';
import { newId } from '@muster/server/database';
import type { ApplicantRecord, KeptMove } from '../applicant/applicant';
import { listFieldsOf, searchFieldsOf } from '../applicant/derived';
import { inEnglish, type Move } from '../applicant/statuses';
import { pairAnswers } from '../applying/answers';
import { basisOf } from '../scoring/basis';
import { moveAfterScoring } from '../scoring/thresholds';

export interface Scored {
  file: StoredFile;
  resume: ReadResume;
  evaluation: Assessment;
}

const SCORING_MS = 1000;

function shifted<T>(value: T, by: number): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => shifted(item, by)) as T;
  const copy: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(value))
    copy[key] =
      (key === 'start' || key === 'end') && typeof field === 'number' ? field + by : shifted(field, by);
  return copy as T;
}

/** The scorer never sees contact details, so one resume's score holds under anyone's name. */
function underName({ personalInfo }: SeededApplicant, { file, resume, evaluation }: Scored): Scored {
  const { firstName, lastName, email, phone, location } = personalInfo;
  const name = `${firstName} ${lastName}`;
  const head = `${name}\n${email} | ${phone} | ${location}\n\n`;
  const placeOf = (detail: string): Span => ({
    start: head.indexOf(detail),
    end: head.indexOf(detail) + detail.length,
  });
  const parsedData = shifted(resume.parsedData, head.length);
  Object.assign(parsedData.sources, {
    name: placeOf(name),
    email: placeOf(email),
    phone: placeOf(phone),
    location: placeOf(location),
  });
  return {
    file: { ...file, name: `${name} resume.txt` },
    resume: { text: head + resume.text, personalInfo, parsedData, warnings: [], hiddenText: [] },
    evaluation: shifted(evaluation, head.length),
  };
}

export const movesOf = ({ fate }: SeededApplicant, score: number): SeededMove[] =>
  score >= fate.bar ? fate.ifStrong : fate.ifWeak;

export function recordOf(
  seeded: SeededApplicant,
  scored: Scored,
  { job, policy }: SeedBatch,
): ApplicantRecord {
  const { candidateId, personalInfo, source, tags, keepForOtherJobs, appliedAt } = seeded;
  const { file, resume, evaluation } = underName(seeded, scored);
  const score = evaluation.overallScore.value;
  const screeningAnswers = pairAnswers(
    { ...job, earlierQuestions: [] },
    { screeningAnswers: seeded.answers },
  );
  const kept = ({ to: status, stage, ...why }: Move, at: number): KeptMove => {
    const { id, name } = stage ?? firstStageOf(job.pipeline, status);
    const move = { status, stage: { id, name }, at: new Date(at).toISOString() };
    return 'by' in why
      ? { ...move, by: why.by, reason: '', rejectionReason: why.rejectionReason }
      : { ...move, by: null, cause: why.cause, reason: inEnglish(why.cause) };
  };
  const afterScoring = kept(
    moveAfterScoring({ evaluation, humanReview: false, screeningAnswers }, policy),
    appliedAt + SCORING_MS,
  );
  const byPeople = movesOf(seeded, score)
    .filter(({ stage }) => stage.status !== 'shortlisted' || afterScoring.status !== 'shortlisted')
    .map((move) => kept({ ...move, to: move.stage.status, reason: '' }, move.at));
  const last = byPeople.at(-1) ?? afterScoring;
  const createdAt = new Date(appliedAt);

  const record: ApplicantRecord = {
    _id: newId(),
    companyId: job.company,
    candidateId,
    personalInfo,
    source,
    tags,
    file,
    resume,
    evaluation,
    score,
    screeningAnswers,
    createdAt,
    jobId: job._id,
    jobTitle: job.title,
    department: job.department,
    language: job.language,
    coverLetter: '',
    uploaded: false,
    namedByResume: false,
    humanReview: false,
    consent: { privacyNoticeVersion: PRIVACY_NOTICE_VERSION, keepForOtherJobs, at: createdAt },
    submittedAt: createdAt,
    status: last.status,
    stage: last.stage,
    stageSince: new Date(last.at),
    awaitingConfirmation: last.status === 'rejected' && !last.by,
    history: [kept({ to: 'new', cause: { code: 'applied' } }, appliedAt), afterScoring, ...byPeople],
    parseStatus: { status: 'completed' },
    rulings: {},
    evaluationBasis: { ...basisOf({ job, policy }, { trigger: 'application' }), at: afterScoring.at },
    version: 2 + byPeople.length,
    sortName: '',
  };
  return { ...record, ...listFieldsOf(record), ...searchFieldsOf(record) };
}
