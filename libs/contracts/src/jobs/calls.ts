import { z } from 'zod';
import { internalCall } from '../core/endpoint';
import { id } from '../core/fields';
import { job } from './schemas';

export const countActive = internalCall({ id: 'jobs.countActive', input: z.object({}), output: z.int() });

/** The ids of the jobs whose hiring team the user is on. */
export const assignedTo = internalCall({
  id: 'jobs.assignedTo',
  input: z.object({ userId: id }),
  output: z.array(id),
});

/** Looks in every company, because an application names only its job. */
export const findJob = internalCall({
  id: 'jobs.findJob',
  input: z.object({ jobId: z.string() }),
  output: job.nullable(),
});
