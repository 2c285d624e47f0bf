import { z } from 'zod';
import { calendarDate, id, instant, requiredText } from '../core/fields';
import {
  BOARD_KINDS,
  BOARD_STEPS,
  DEFAULT_BOARDS,
  LACKS,
  POSTING_STATES,
  PROVIDER_FAILURES,
  RECOMMENDATION_REASONS,
} from '../plain';

export const boardId = requiredText(50).toLowerCase();

/** Each by its id, or as `GET /job-distribution/boards` gave it. */
export const boardIds = z
  .array(z.union([boardId, z.object({ id: boardId }).transform((board) => board.id)]))
  .max(100);

export const distribution = z.object({
  enabled: z.boolean().default(true).describe('Without it, `jobBoards` has no effect'),
  jobBoards: boardIds.default(DEFAULT_BOARDS),
  googleForJobs: z.boolean().default(true),
  easyApply: z.boolean().default(true).describe('Candidates may apply on the board’s own site'),
  easyApplyType: z.literal([1, 2]).default(2).describe('For JobTarget: 1 without the questions, 2 with them'),
  autoOptimize: z
    .boolean()
    .default(false)
    .describe('Kept as sent. Muster never chooses a board or spends by itself'),
});
export type Distribution = z.output<typeof distribution>;

export const dollars = z.number().describe('US dollars');

export const board = z
  .object({
    id: z.string().describe('Also the `source` of its visitors and applicants'),
    name: z.string(),
    kind: z.enum(BOARD_KINDS),
    isOwn: z.boolean().describe('The company added it'),
    isAvailable: z.boolean().describe('False while it needs credentials'),
    isConnected: z.boolean().describe('Its postings go through its API'),
    steps: z.array(z.enum(BOARD_STEPS)).describe('What the company must do for the board to show its jobs'),
    accountId: z.string().optional().describe('The company’s id there, if the board asks for one'),
    feedUrl: z.string().optional(),
    lastFetchedAt: instant.optional(),
    lastFetchedBy: z.string().optional().describe('The reader’s user agent'),
  })
  .meta({ id: 'JobBoard' });
export type JobBoard = z.output<typeof board>;

export const providerFailure = z.object({
  code: z.enum(PROVIDER_FAILURES),
  detail: z.string().describe('What the provider said, or what happened, in English'),
  at: instant,
  retryAt: instant.optional().describe('Absent when only a person can mend it'),
});
export type Failed = z.output<typeof providerFailure>;

export const site = z.object({ id: z.string(), siteName: z.string(), status: z.string() });
export type Site = z.output<typeof site>;

const lack = z.object({ code: z.enum(LACKS), limit: z.int().optional() });
export type Lacking = z.output<typeof lack>;

export const posting = z
  .object({
    jobId: id,
    board: z.string(),
    siteName: z.string(),
    status: z.enum(POSTING_STATES),
    isChosen: z.boolean().describe('False once someone has stopped it. Closing the job leaves it true'),
    lacks: z.array(lack),
    url: z.string().describe('The job’s page, with this board as its source'),
    publishedAt: instant.optional(),
    stoppedAt: instant.optional(),
    lastFetchedAt: instant.optional().describe('Of the feed, if that was while the job was in it'),
    updateDueAt: instant.optional().describe('When the provider is told of a change'),
    failure: providerFailure.optional(),
    sites: z.array(site).describe('What a marketplace says that it posted'),
  })
  .meta({ id: 'Posting' });
export type Posting = z.output<typeof posting>;

export const expense = z
  .object({
    _id: id,
    board: z.string(),
    jobId: id.optional().describe('Absent for what covers every job, such as a subscription'),
    jobTitle: z.string().optional(),
    amount: dollars,
    date: calendarDate,
    note: z.string(),
    reportedBy: z.enum(['user', 'provider']),
  })
  .meta({ id: 'Expense' });
export type Expense = z.output<typeof expense>;

export const boardResults = z.object({
  board: z.string(),
  name: z.string(),
  postings: z.int().describe('Those that are out now'),
  views: z.int(),
  clicks: z.int(),
  applications: z.int(),
  hires: z.int(),
  cost: dollars,
  costPerHire: dollars.nullable(),
});
export type BoardResults = z.output<typeof boardResults>;

export const recommendation = z.object({
  board: z.string(),
  name: z.string(),
  isRecommended: z.boolean(),
  isChosen: z.boolean(),
  lacks: z.array(lack),
  reasons: z.array(z.object({ code: z.enum(RECOMMENDATION_REASONS), value: z.number().optional() })),
});
export type BoardRecommendation = z.output<typeof recommendation>;
