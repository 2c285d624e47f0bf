import { eventually, newPanel, withDatabase } from '@muster/testing';
import { copyEveryInterview } from '../interviews/migration';
import { markEveryApplicant } from './migration';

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
