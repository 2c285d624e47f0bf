import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

export const releaseRejections = {
  queue: 'release-rejections',
  payload: z.object({ actionId: z.string() }),
  concurrency: 2,
} satisfies TaskKind;
