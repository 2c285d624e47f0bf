import type { Migration } from '@muster/server/database';
import { scheduleInMigration, type TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

export const dateHire = {
  queue: 'date-hire',
  payload: z.object({ applicantId: z.string(), jobId: z.string() }),
  concurrency: 1,
} satisfies TaskKind;

export const dateEveryHire: Migration = {
  description: 'Date the hires, so that a period counts them',
  breaksOlderCode: false,
  async run(database) {
    const undated = database
      .collection<{ _id: string; companyId: string; jobId: string }>('hires')
      .find({ hiredAt: { $exists: false } });
    for await (const { _id: applicantId, companyId, jobId } of undated)
      await scheduleInMigration(database, dateHire, {
        key: applicantId,
        companyId,
        payload: { applicantId, jobId },
      });
  },
};
