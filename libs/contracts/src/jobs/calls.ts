import { z } from 'zod';
import { internalCall } from '../core/endpoint';
import { job } from './schemas';

/** Looks in every company, because an application names only its job. */
export const findJob = internalCall({
  id: 'jobs.findJob',
  input: z.object({ jobId: z.string() }),
  output: job.nullable(),
});
