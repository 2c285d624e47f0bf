import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

/** Counted here, since how long to wait depends on what Zoom said. */
const failures = z.int().default(0);

export const zoomUpdate = {
  queue: 'update-zoom-meeting',
  payload: z.object({ interviewId: z.string(), turn: z.int(), failures }),
  concurrency: 2,
} satisfies TaskKind;

export const zoomDeletion = {
  queue: 'delete-zoom-meeting',
  payload: z.object({ meetingId: z.string(), startTime: z.string(), failures }),
  concurrency: 1,
} satisfies TaskKind;
