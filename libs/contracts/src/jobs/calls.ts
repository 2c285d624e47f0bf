import { z } from 'zod';
import { internalCall } from '../core/endpoint';
import { id, instant } from '../core/fields';
import { screeningQuestion } from './questions';
import { job } from './schemas';

export const countActive = internalCall({ id: 'jobs.countActive', input: z.object({}), output: z.int() });

/** The ids of the jobs whose hiring team the user is on. */
export const assignedTo = internalCall({
  id: 'jobs.assignedTo',
  input: z.object({ userId: id }),
  output: z.array(id),
});

const jobWithPast = job.extend({
  /** A deleted job is `closed`, and is still found because its applicants are kept. */
  deletedAt: instant.optional(),
  /** Recent wordings, which a form that is still open may show. */
  earlierQuestions: z.array(
    z.object({ version: z.int(), questions: z.array(screeningQuestion), replacedAt: instant }),
  ),
  /** For each removed stage, the one that its applicants go to. */
  stageMoves: z.record(z.string(), z.string()),
});
export type JobWithPast = z.output<typeof jobWithPast>;

/** Looks in every company, because an application names only its job. */
export const findJob = internalCall({
  id: 'jobs.findJob',
  input: z.object({ jobId: z.string() }),
  output: jobWithPast.nullable(),
});
