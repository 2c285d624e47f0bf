import { expect, test } from '@jest/globals';
import { newId } from '@muster/server/database';
import { eventually, newPanel, withDatabase } from '@muster/testing';
import { copyEveryInterview } from '../interviews/migration';
import { markEveryApplicant, tallyEveryHour } from './migration';

test('applicants and interviews that are older than the analytics count after the migrations', async () => {
  const { call, company } = await newPanel();
  const query = { to: new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10) };
  const counts = async () => {
    const { current, interviewers } = (await call('GET /analytics', { query })).data;
    return [current.applications.count, interviewers[0]?.interviews.count ?? 0];
  };
  await eventually(async () => expect(await counts()).toEqual([1, 1]));

  await withDatabase('muster_applicants', async (database) => {
    const own = { companyId: company._id };
    await eventually(async () =>
      expect(await database.collection('analytics_marks').countDocuments(own)).toBe(0),
    );
    for (const name of ['interview_copies', 'analytics_entries', 'analytics_tallies'])
      await database.collection(name).deleteMany(own);
    expect(await counts()).toEqual([0, 0]);

    await markEveryApplicant.run(database);
    await eventually(async () => expect(await counts()).toEqual([1, 0]));
    await copyEveryInterview.run(database);
    await eventually(async () => expect(await counts()).toEqual([1, 1]));
  });
});

test('entries from before the hours were tallied are summed into them, however often the migration runs', () =>
  withDatabase(`migration_${newId()}`, async (database) => {
    const entry = (companyId, time, scoreTenths) => ({
      companyId,
      jobId: 'job',
      source: 'direct',
      at: new Date(`2025-03-08T${time}Z`),
      keys: ['applied', 'got:new'],
      sums: { scoreTenths },
    });
    await database
      .collection('analytics_entries')
      .insertMany([
        entry('ours', '09:00', 1),
        entry('ours', '10:00', 100),
        entry('theirs', '10:30', 1000),
        entry('ours', '09:59', 10),
      ]);
    await tallyEveryHour.run(database);
    await tallyEveryHour.run(database);

    const hours = await database
      .collection('analytics_tallies')
      .find()
      .sort({ 'main.scoreTenths': 1 })
      .toArray();
    await database.dropDatabase();
    expect(
      hours.map(({ companyId, span, start, main, flow }) => [
        companyId,
        span,
        start.getUTCHours(),
        main,
        flow,
      ]),
    ).toEqual([
      ['ours', 'hour', 9, { applied: 2, scoreTenths: 11 }, undefined],
      ['ours', 'hour', 10, { applied: 1, scoreTenths: 100 }, undefined],
      ['theirs', 'hour', 10, { applied: 1, scoreTenths: 1000 }, undefined],
    ]);
  }));
