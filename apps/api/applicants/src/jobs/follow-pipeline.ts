import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

export const followPipeline = {
  queue: 'follow-pipeline',
  payload: z.object({ jobId: z.string() }),
  concurrency: 1,
} satisfies TaskKind;
