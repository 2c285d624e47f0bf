import { boardOf, isTestSource, type JobOffer, type OfferOutcome } from '@muster/contracts';
import { MINUTE_MS } from '@muster/time';
import { UNSCORED, type ApplicantRecord, type KeptMove } from '../applicant/applicant';
import type { InterviewCopyRecord } from '../interviews/interview-copies';
import { hoursOf } from './durations';
import { addTo, keyOf, type Counts } from './keys';
import { isAtLeast, isExit, lastRun, progressOf, standingMoves, type Progress } from './progress';

export const COUNTED_FIELDS = [
  'jobId',
  'source',
  'createdAt',
  'score',
  'history',
  'awaitingConfirmation',
] as const;

/** All that the figures know of an applicant. */
export interface Facts extends Pick<ApplicantRecord, '_id' | (typeof COUNTED_FIELDS)[number]> {
  offer?: Pick<JobOffer, 'outcome' | 'at'>;
  interviews: Omit<InterviewCopyRecord, 'companyId' | 'applicantId' | 'jobId'>[];
  /** Of the job. Only a hire needs it. */
  publishedAt?: string;
}

/** What an applicant adds to the figures at one instant. */
export interface Entry {
  _id: string;
  /** Null once the person has been erased. */
  applicantId: string | null;
  jobId: string;
  source: string;
  at: Date;
  /** Each counts one, and finds the applicant for a figure's list. */
  keys: string[];
  /** Amounts, and counts that have no list. */
  sums: Counts;
}

type Part = Pick<Entry, 'at' | 'keys' | 'sums'>;

export const BAND_WIDTH = 20;
const TOP_BAND = 100 - BAND_WIDTH;

const timeOf = ({ at }: KeptMove): number => Date.parse(at);

/** Of the score as screens round it. */
const bandOf = (score: number): number =>
  Math.min(TOP_BAND, Math.floor(Math.round(score) / BAND_WIDTH) * BAND_WIDTH);

/** The whole time in each place that the applicant has left. */
function staysOf(moves: KeptMove[], placeOf: (move: KeptMove) => string): [string, number][] {
  const stays = new Map<string, number>();
  for (const [index, move] of moves.entries()) {
    const next = moves[index + 1];
    if (!next) stays.delete(placeOf(move));
    // An import knows some of an applicant's moves, but not how long they stayed anywhere.
    else if (move.cause?.code === 'imported') continue;
    else if (!isExit(move.status)) addTo(stays, placeOf(move), timeOf(next) - timeOf(move));
  }
  return [...stays].map(([place, milliseconds]) => [place, hoursOf(milliseconds)]);
}

function rejectionKey(rejection: KeptMove[], { awaitingConfirmation }: Facts): string {
  if (awaitingConfirmation) return keyOf('unstated', 'unconfirmed');
  const reason = rejection.findLast((move) => move.rejectionReason)?.rejectionReason;
  if (reason) return keyOf('reason', reason.id, reason.name);
  return keyOf('unstated', rejection[0]?.by ? 'none' : 'automatic');
}

/** What a person decided, as opposed to a threshold or a workflow. */
function decisionOn(moves: KeptMove[], { status, outcome }: Progress): 'advanced' | 'rejected' | undefined {
  if (isAtLeast(status, 'interview')) return 'advanced';
  // Confirming an automatic rejection does not count: the score would be agreeing with itself.
  if (outcome === 'rejected')
    return lastRun(moves, (move) => move.status === 'rejected')[0]?.by ? 'rejected' : undefined;
  const inFunnel = moves.filter((move) => !isExit(move.status));
  return lastRun(inFunnel, (move) => move.status === 'shortlisted').some(({ by }) => by)
    ? 'advanced'
    : undefined;
}

function application(facts: Facts, moves: KeptMove[], progress: Progress): Part {
  const { status, stageId = '', outcome } = progress;
  const keys = [keyOf('applied'), keyOf('got', status, outcome), keyOf('stageGot', status, stageId, outcome)];
  const sums: Counts = {};
  if (isAtLeast(status, 'interview')) keys.push(keyOf('interviewed'));
  if (outcome === 'rejected')
    keys.push(
      rejectionKey(
        lastRun(moves, (move) => move.status === 'rejected'),
        facts,
      ),
    );
  if (facts.score !== UNSCORED) {
    keys.push(keyOf('scored'));
    sums[keyOf('scoreTenths')] = Math.round(facts.score * 10);
    const decision = decisionOn(moves, progress);
    if (decision) keys.push(keyOf('decided', bandOf(facts.score), decision));
  }
  for (const [place, hours] of staysOf(moves, (move) => move.status)) {
    keys.push(keyOf('stayed', place));
    sums[keyOf('stayHours', place, hours)] = 1;
  }
  for (const [place, hours] of staysOf(moves, (move) => move.stage.id)) {
    keys.push(keyOf('stageStayed', place));
    sums[keyOf('stageStayHours', place, hours)] = 1;
  }
  return { at: facts.createdAt, keys, sums };
}

function hire({ createdAt, publishedAt }: Facts, moves: KeptMove[]): Part | undefined {
  const [hiring] = lastRun(moves, ({ status }) => status === 'hired');
  if (!hiring) return undefined;
  const at = timeOf(hiring);
  const again = moves.findLast(({ cause }) => cause?.code === 'applied-again');
  const keys = [keyOf('hired')];
  if (hiring.isUndated) return { at: new Date(at), keys, sums: {} };
  const sums = { [keyOf('hireHours', hoursOf(at - (again ? timeOf(again) : createdAt.getTime())))]: 1 };
  if (publishedAt && Date.parse(publishedAt) <= at) {
    keys.push(keyOf('filled'));
    sums[keyOf('fillHours', hoursOf(at - Date.parse(publishedAt)))] = 1;
  }
  return { at: new Date(at), keys, sums };
}

function impliedOutcome({ status, outcome }: Progress): OfferOutcome {
  if (outcome === 'open') return status === 'hired' ? 'accepted' : 'pending';
  return outcome === 'withdrawn' ? 'declined' : 'rescinded';
}

function offer({ offer: recorded }: Facts, moves: KeptMove[], progress: Progress): Part | undefined {
  const inFunnel = moves.filter(({ status }) => !isExit(status));
  const at = (lastRun(inFunnel, ({ status }) => isAtLeast(status, 'offer'))[0] ?? recorded)?.at;
  if (!at) return undefined;
  const outcome = recorded && recorded.outcome !== 'pending' ? recorded.outcome : impliedOutcome(progress);
  return { at: new Date(at), keys: [keyOf('offer', outcome)], sums: {} };
}

function interview({
  status,
  startTime,
  endTime,
  interviewers,
}: Facts['interviews'][number]): Part | undefined {
  if (status === 'cancelled') return undefined;
  const minutes = Math.round((endTime.getTime() - startTime.getTime()) / MINUTE_MS);
  return {
    at: startTime,
    keys: interviewers.map(({ userId, name }) => keyOf('interviewer', userId, name)),
    sums: Object.fromEntries(interviewers.map(({ userId }) => [keyOf('minutes', userId), minutes])),
  };
}

export function entriesOf(facts: Facts): Entry[] {
  if (isTestSource(facts.source)) return [];
  const moves = standingMoves(facts.history);
  const progress = progressOf(facts.history);
  const parts = {
    application: application(facts, moves, progress),
    hire: hire(facts, moves),
    offer: offer(facts, moves, progress),
    ...Object.fromEntries(facts.interviews.map((one) => [one._id, interview(one)])),
  };
  const { _id: applicantId, jobId } = facts;
  const source = boardOf(facts.source);
  return Object.entries(parts).flatMap(([name, part]) =>
    part ? [{ _id: `${applicantId}:${name}`, applicantId, jobId, source, ...part }] : [],
  );
}
