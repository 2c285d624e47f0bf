import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';
import { readResume } from '../screening/queues';

// Queues of their own, so that no application waits behind a recruiter's files, and no single file behind an archive.
export const readUpload = {
  queue: 'read-upload',
  scores: true,
  payload: readResume.payload,
  concurrency: 1,
} satisfies TaskKind;
export const readUnpacked = {
  queue: 'read-unpacked',
  scores: true,
  payload: readResume.payload,
  concurrency: 1,
} satisfies TaskKind;
export const unpackArchive = {
  queue: 'unpack-archive',
  payload: z.object({ archiveId: z.string() }),
  concurrency: 1,
} satisfies TaskKind;

export const discardUpload = {
  queue: 'discard-upload',
  payload: z.object({ fileKey: z.string() }),
  concurrency: 1,
} satisfies TaskKind;
