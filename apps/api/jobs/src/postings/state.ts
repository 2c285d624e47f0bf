// Where a job should be and where it is. Plain rules, handed all that they weigh.
import type { Lacking, Posting, PostingState } from '@muster/contracts';
import { digestOf } from '@muster/server/runtime';
import type { Board } from '../boards/boards';
import { advertOf, type Advert } from '../channels/advert';
import { google } from '../channels/google';
import type { EmployerRecord } from '../employer/employer';
import { hasExpired, type JobRecord } from '../jobs/job';
import type { Publisher } from '../providers/publisher';
import type { PostingRecord } from './posting';

/** What follows for one board from the job as it is. */
export interface Standing {
  advert: Advert;
  isChosen: boolean;
  isOpen: boolean;
  /** It has never been public. */
  isUnborn: boolean;
  lacks: Lacking[];
}

export const chosenBoards = ({ distribution }: Pick<JobRecord, 'distribution'>): string[] => [
  ...(distribution?.googleForJobs === false ? [] : [google.id]),
  ...(distribution?.enabled ? distribution.jobBoards.filter((id) => id !== google.id) : []),
];

export function standingOf(job: JobRecord, employer: EmployerRecord, board: Board): Standing {
  const advert = advertOf(job, employer, board.source ?? board.id);
  return {
    advert,
    isChosen: chosenBoards(job).includes(board.id),
    isOpen: job.status === 'active' && !hasExpired(job, board.setting.now),
    isUnborn: job.status === 'draft' && !job.publishedAt,
    lacks: board.lacks?.(advert, board.setting) ?? [],
  };
}

const isMeantFor = (
  { isChosen, isOpen, isUnborn }: Standing,
  board: Board,
  { takesDrafts }: Publisher,
): boolean => board.isConnected && isChosen && (isOpen || (isUnborn && takesDrafts));

/** Of what the provider should hold, or undefined if the job is not to be sent. */
export function wantedFingerprint(
  standing: Standing,
  board: Board,
  publisher: Publisher,
): string | undefined {
  const { advert, isOpen, lacks } = standing;
  const isWanted = isMeantFor(standing, board, publisher) && lacks.length === 0;
  return isWanted ? digestOf(JSON.stringify([advert, isOpen, board.setting.applyToken])) : undefined;
}

/** An edit that cannot be sent must not cost the company what it paid for. */
export const staysAsItIs = (standing: Standing, board: Board, publisher: Publisher): boolean =>
  publisher.sellsPostings && standing.lacks.length > 0 && isMeantFor(standing, board, publisher);

const mayBeHeld = ({ fingerprint, isInDoubt }: Partial<PostingRecord>): boolean =>
  Boolean(fingerprint ?? isInDoubt);

const BY_KIND = { page: 'on-page', feed: 'in-feed', link: 'link', marketplace: 'failed' } as const;

function stateOf(
  { isChosen, isOpen, isUnborn, lacks }: Standing,
  board: Board,
  record: Partial<PostingRecord>,
): PostingState {
  if (record.failure) return 'failed';
  if (!isChosen || !(isOpen || isUnborn)) return mayBeHeld(record) ? 'pending' : 'stopped';
  if (lacks.length > 0) return 'incomplete';
  if (!board.isAvailable) return 'failed';
  if (isUnborn) return 'draft';
  if (!board.isConnected) return BY_KIND[board.kind];
  return record.fingerprint && record.placement?.isLive ? 'live' : 'pending';
}

export function postingOf(standing: Standing, board: Board, record: Partial<PostingRecord> = {}): Posting {
  const { advert, isChosen, lacks } = standing;
  const status = stateOf(standing, board, record);
  const { publishedAt, stoppedAt, dueAt } = record;
  const fetchedAt = board.fetched?.at;
  const wasFetched = status === 'in-feed' && fetchedAt && publishedAt && fetchedAt >= publishedAt;
  const unconfigured = {
    code: 'not-configured',
    detail: `${board.name} is not configured`,
    at: board.setting.now.toISOString(),
  } as const;
  return {
    jobId: advert.id,
    board: board.id,
    siteName: board.name,
    status,
    isChosen,
    lacks: isChosen ? lacks : [],
    url: advert.url,
    publishedAt: publishedAt?.toISOString(),
    stoppedAt: stoppedAt?.toISOString(),
    lastFetchedAt: wasFetched ? fetchedAt.toISOString() : undefined,
    updateDueAt: dueAt?.toISOString(),
    failure: status === 'failed' ? (record.failure ?? unconfigured) : undefined,
    sites: record.placement?.sites ?? [],
  };
}
