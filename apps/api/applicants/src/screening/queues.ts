import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

/** An applicant's file, or without `applicantId` an upload's, which has no applicant yet. */
const payload = z.object({ jobId: z.string(), fileKey: z.string(), applicantId: z.string().optional() });

// Three queues, so that neither a scan nor a slow model holds up an ordinary resume.
export const readResume = { queue: 'read-resume', scores: true, payload, concurrency: 3 } satisfies TaskKind;
export const readScan = { queue: 'read-scan', scores: true, payload, concurrency: 1 } satisfies TaskKind;
export const judgeWithModel = {
  queue: 'judge-with-model',
  scores: true,
  payload: payload.required(),
  concurrency: 4,
} satisfies TaskKind;
