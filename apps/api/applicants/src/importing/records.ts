import {
  firstStageOf,
  IMPORT_SOURCE_TYPE,
  LIMITS,
  sourceName,
  type RejectionReason,
  type Stage,
  type StoredFile,
} from '@muster/contracts';
import { cut, keyOf } from '@muster/importing';
import { newId } from '@muster/server/database';
import { UNSCORED, type ApplicantRecord, type KeptMove } from '../applicant/applicant';
import { listFieldsOf, searchFieldsOf } from '../applicant/derived';
import { inEnglish } from '../applicant/statuses';
import { submissionByRecruiter } from '../applying/intake';
import type { NoteRecord } from '../notes/note';
import type { Destinations } from './destinations';
import type { ImportRecord } from './import';
import type { NewRow } from './triage';

export interface Occasion {
  record: Pick<ImportRecord, '_id' | 'companyId' | 'by'>;
  destinations: Destinations;
  reasons: RejectionReason[];
  now: Date;
}

const CAUSE = { code: 'imported' } as const;

/** Moves after the first bear the importer's name, so that they count as people's decisions and not as Muster's. */
function historyOf(
  { applicant, job }: NewRow,
  appliedAt: Date,
  { record: { by }, destinations, reasons, now }: Occasion,
): KeptMove[] {
  const move = ({ status, id, name }: Stage, at: Date): KeptMove => ({
    status,
    stage: { id, name },
    at: at.toISOString(),
    by,
    cause: CAUSE,
    reason: inEnglish(CAUSE),
  });
  const first = firstStageOf(job.pipeline, 'new');
  const last = destinations.placeIn(job, applicant.stage);
  const former = applicant.formerStage ? destinations.placeIn(job, applicant.formerStage) : first;
  const history: KeptMove[] = [{ ...move(first, appliedAt), by: null, addedBy: by }];
  if (former.id !== first.id && former.id !== last.id)
    history.push({ ...move(former, appliedAt), isUndated: true });
  if (last.id === first.id) return history;

  const { movedAt, rejectionReason: given } = applicant;
  const rejectionReason =
    last.status === 'rejected' && reasons.find(({ name }) => keyOf(name) === keyOf(given));
  const { cause, ...plain } = move(last, movedAt && movedAt > now ? now : (movedAt ?? appliedAt));
  return [
    ...history,
    {
      ...plain,
      // A screen shows a move's own words only where it has no cause.
      ...(rejectionReason ? { cause, rejectionReason } : given ? { reason: given } : { cause }),
      ...(!(movedAt && applicant.appliedAt) && { isUndated: true }),
    },
  ];
}

export function applicantOf(
  row: NewRow,
  candidateId: string,
  file: StoredFile | undefined,
  occasion: Occasion,
): ApplicantRecord {
  const { applicant, job, key, number, candidate } = row;
  const { record, now } = occasion;
  const given = applicant.appliedAt ?? applicant.movedAt ?? now;
  const createdAt = given > now ? now : given;
  const history = historyOf(row, createdAt, occasion);
  const { status, stage, at } = history.reduce((_, move) => move);

  const made: ApplicantRecord = {
    _id: newId(),
    companyId: record.companyId,
    candidateId,
    mergedInto: candidate?.mergedInto,
    ...submissionByRecruiter(applicant.personalInfo, false, createdAt),
    file,
    coverLetter: applicant.coverLetter,
    namedByResume: false,
    jobId: job._id,
    jobTitle: job.title,
    department: job.department,
    language: job.language,
    source: {
      type: IMPORT_SOURCE_TYPE,
      platform: sourceName(applicant.source || IMPORT_SOURCE_TYPE),
      details: {},
    },
    tags: applicant.tags,
    status,
    stage,
    stageSince: new Date(at),
    awaitingConfirmation: false,
    history,
    imported: { importId: record._id, key, row: number, at: now },
    parseStatus: { status: file ? 'processing' : 'none' },
    rulings: {},
    score: UNSCORED,
    createdAt,
    version: 1,
    sortName: '',
  };
  return { ...made, ...listFieldsOf(made), ...searchFieldsOf(made) };
}

function piecesOf(text: string): string[] {
  const piece = cut(text, LIMITS.noteCharacters);
  return text ? [piece, ...piecesOf(text.slice(piece.length))] : [];
}

/** Dated like the application. One that is too long for a note becomes several. */
export function notesOf(
  { applicant: { notes, details } }: NewRow,
  made: ApplicantRecord,
  { record: { by } }: Occasion,
): NoteRecord[] {
  const { _id: applicantId, companyId, jobId, createdAt: at } = made;
  return [...notes, details.map(({ label, value }) => `${label}: ${value}`).join('\n')]
    .flatMap(piecesOf)
    .map((text) => ({
      _id: newId(),
      companyId,
      applicantId,
      jobId,
      text,
      mentions: [],
      isPrivate: false,
      by,
      at,
    }));
}
