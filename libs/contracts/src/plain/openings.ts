import { IMPORT_SOURCE_TYPE } from './imports';

interface Hire {
  createdAt: string;
  source: { type: string };
  status: { since: string };
}

/** An import that has no day for a hire dates it like the application. */
const isUndated = ({ source, status, createdAt }: Hire): boolean =>
  source.type === IMPORT_SOURCE_TYPE && status.since === createdAt;

/** Hires of an earlier round, or from another system's history, fill none of a job's openings. */
export const openingsFilled = (job: { createdAt: string; reopenedAt?: string }, hires: Hire[]): number =>
  hires.filter((hire) => hire.status.since >= (job.reopenedAt ?? job.createdAt) && !isUndated(hire)).length;
