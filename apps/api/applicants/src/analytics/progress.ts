import { APPLICANT_STATUSES, type ApplicantStatus } from '@muster/contracts';
import type { KeptMove } from '../applicant/applicant';

export const EXITS = ['rejected', 'withdrawn'] as const;
type Outcome = 'open' | (typeof EXITS)[number];

export const isExit = (status: ApplicantStatus): status is (typeof EXITS)[number] =>
  EXITS.some((exit) => exit === status);

export const FUNNEL_STATUSES = APPLICANT_STATUSES.filter((status) => !isExit(status));

export const isAtLeast = (status: ApplicantStatus, least: ApplicantStatus): boolean =>
  !isExit(status) && APPLICANT_STATUSES.indexOf(status) >= APPLICANT_STATUSES.indexOf(least);

export interface Progress {
  /** Where they stand now, or stood when they left. */
  status: ApplicantStatus;
  /** Absent when they never stood in that status, as after a hire that fell through. */
  stageId?: string;
  outcome: Outcome;
}

export const standingMoves = (history: KeptMove[]): KeptMove[] => history.filter(({ undone }) => !undone);

/** The moves at the end that all pass a test. */
export const lastRun = (moves: KeptMove[], belongs: (move: KeptMove) => boolean): KeptMove[] =>
  moves.slice(moves.findLastIndex((move) => !belongs(move)) + 1);

/** How far an applicant got. A move backward takes back the steps beyond it. */
export function progressOf(history: KeptMove[]): Progress {
  const moves = standingMoves(history);
  const now = moves.at(-1)?.status ?? 'new';
  const outcome = isExit(now) ? now : 'open';
  const place = moves.findLast(({ status }) => !isExit(status));
  if (!place) return { status: 'new', outcome };
  if (place.status === 'hired' && outcome !== 'open') return { status: 'offer', outcome };
  return { status: place.status, stageId: place.stage.id, outcome };
}
