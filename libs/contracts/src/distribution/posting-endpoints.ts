import { z } from 'zod';
import { hiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, id, jobParams, pathId } from '../core/fields';
import { boardId, boardIds, posting, recommendation } from './schemas';

const oneBoard = z.object({ board: blankable(boardId).describe('All of them, if none is named') });

const outcome = data(
  z.object({
    jobId: id,
    postings: z.array(posting),
    distributionError: z.string().optional().describe('Why a board does not have the job'),
  }),
);

export const publish = endpoint({
  id: 'jobs.publish',
  method: 'POST',
  path: '/job-distribution/publish',
  summary: 'Add boards to a job, or try a failed one again. A draft goes out when it becomes active',
  access: hiringTeam,
  body: z.object({
    jobId: pathId,
    selectedBoards: boardIds.min(1, 'Choose at least one board'),
    totalCost: z.unknown().optional().describe('Ignored'),
  }),
  output: outcome,
});

export const stop = endpoint({
  id: 'jobs.stopPostings',
  method: 'POST',
  path: '/job-distribution/stop/:id',
  summary: 'Take a job off a board, named in the query or the body, or off all of them',
  access: hiringTeam,
  params: jobParams,
  query: oneBoard,
  body: oneBoard.prefault({}),
  output: outcome,
});

export const list = endpoint({
  id: 'jobs.listPostings',
  method: 'GET',
  path: '/job-distribution/postings/:id',
  summary: 'A job’s postings, stopped ones included',
  access: hiringTeam,
  params: jobParams,
  query: oneBoard,
  output: data(z.array(posting)),
});

export const status = endpoint({
  id: 'jobs.getDistributionStatus',
  method: 'GET',
  path: '/job-distribution/jobs/:id/status',
  summary: 'A job’s postings, and one word for them all',
  access: hiringTeam,
  params: jobParams,
  output: data(
    z.object({
      status: z.enum(['not-distributed', 'active', 'pending', 'failed', 'stopped']),
      postings: z.array(posting),
    }),
  ),
});

export const recommendations = endpoint({
  id: 'jobs.recommendBoards',
  method: 'GET',
  path: '/job-distribution/recommendations',
  summary: 'Every board for a job, the most promising first, with the reasons',
  access: hiringTeam,
  query: z.object({ jobId: pathId }),
  output: data(z.array(recommendation)),
});
