import { expect, test } from '@jest/globals';
import { newId } from '@muster/server/database';
import { withDatabase } from '@muster/testing';
import { sumEveryDay } from './migration';

test('traffic from before the days were kept is summed into them, however often the migration runs', () =>
  withDatabase(`migration_${newId()}`, async (database) => {
    const bucket = (companyId, jobId, time, views) => ({
      companyId,
      jobId,
      source: 'adzuna',
      at: new Date(`2025-03-${time}Z`),
      views,
    });
    await database
      .collection('traffic_buckets')
      .insertMany([
        bucket('ours', 'one', '08T00:00', 1),
        bucket('ours', 'other', '08T23:45', 10),
        bucket('ours', 'one', '09T00:00', 100),
        bucket('theirs', 'third', '08T12:00', 1000),
      ]);
    await sumEveryDay.run(database);
    await sumEveryDay.run(database);

    const days = await database.collection('traffic_days').find().sort({ views: 1 }).toArray();
    await database.dropDatabase();
    expect(days).toMatchObject([
      { _id: expect.any(String), companyId: 'ours', source: 'adzuna', at: new Date('2025-03-08'), views: 11 },
      { companyId: 'ours', at: new Date('2025-03-09'), views: 100 },
      { companyId: 'theirs', at: new Date('2025-03-08'), views: 1000 },
    ]);
  }));
