import type { BoardStep, JobBoard, Lacking } from '@muster/contracts';
import type { Advert } from './advert';

/** What a channel knows besides the job. */
export interface Setting {
  now: Date;
  /** The company's id at the board. */
  accountId?: string;
  /** Present once Indeed Apply is configured. */
  applyToken?: string;
}

export interface FeedFormat {
  /** The elements around the jobs, the outermost first. */
  root: string[];
  /** What precedes the jobs. */
  head?(publisher: { name: string; url: string }): string;
  job(advert: Advert, setting: Setting, updatedAt: Date): string;
}

/** One board. A new one is a file that exports this, and a line in `channels.ts`. */
export interface Channel extends Pick<JobBoard, 'id' | 'name' | 'kind'> {
  /** The `source` in its links, if the board insists on a spelling other than `id`. */
  source?: string;
  steps: BoardStep[];
  /** A job that lacks anything is left out. */
  lacks?(advert: Advert, setting: Setting): Lacking[];
  feed?: FeedFormat;
}
