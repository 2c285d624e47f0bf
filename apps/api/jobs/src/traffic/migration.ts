import type { Migration } from '@muster/server/database';
import { bucketCollection, dayCollection, sumBy } from './traffic';

export const sumEveryDay: Migration = {
  description: 'Sum each source’s traffic by the day',
  // It would go on counting without the days.
  breaksOlderCode: true,
  async run(database) {
    const key = {
      companyId: '$companyId',
      source: '$source',
      at: { $dateTrunc: { date: '$at', unit: 'day' } },
    };
    const _id = { $concat: ['$companyId', ':', '$source', ':', { $toString: '$at' }] };
    await database
      .collection(bucketCollection.name)
      .aggregate([
        sumBy(key),
        { $replaceWith: { $mergeObjects: ['$$ROOT', '$_id'] } },
        { $set: { _id } },
        { $out: dayCollection.name },
      ])
      .toArray();
  },
};
