import { expect, test } from '@jest/globals';
import {
  apply,
  eventually,
  kill,
  mailsTo,
  mailTo,
  newCompany,
  uniqueEmail,
  untilHealthy,
} from '@muster/testing';

test.each(['mongodb', 'nats', 'redis', 's3', 'gateway', 'notifications'])(
  'applications acknowledged around a SIGKILL of %s are each scored and answered',
  async (name) => {
    const { call, publishJob, screened } = await newCompany();
    const job = await publishJob();
    const before = await Promise.all([apply(job), apply(job), apply(job)]);
    await kill(name);
    // A candidate who is told to try again does so.
    const person = { email: uniqueEmail() };
    const during = await eventually(() => apply(job, { person }));
    await untilHealthy();

    for (const email of [...before, during]) {
      expect((await screened(email)).status.history.map(({ status }) => status)).toEqual([
        'new',
        'shortlisted',
      ]);
      await mailTo(email, /^Application received/);
      expect(new Set((await mailsTo(email)).map(({ MessageID }) => MessageID)).size).toBe(1);
    }
    await eventually(async () =>
      expect((await call('GET /applicants/counts')).data.byStatus).toMatchObject({ new: 0, shortlisted: 4 }),
    );
  },
  180_000,
);
