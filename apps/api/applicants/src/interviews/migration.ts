import type { Migration } from '@muster/server/database';
import { scheduleInMigration, type TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

export const copyInterviews = {
  queue: 'copy-interviews',
  payload: z.object({ cursor: z.string().optional() }),
  concurrency: 1,
} satisfies TaskKind;

export const copyEveryInterview: Migration = {
  description: 'Copy the interviews whose events the stream no longer holds',
  breaksOlderCode: false,
  async run(database) {
    const jobs = database.collection<{ companyId: string }>('job_copies');
    for (const companyId of await jobs.distinct('companyId'))
      await scheduleInMigration(database, copyInterviews, { key: companyId, companyId, payload: {} });
  },
};
