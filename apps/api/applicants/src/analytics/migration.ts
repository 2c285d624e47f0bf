import { newId, type Migration } from '@muster/server/database';
import { applicantCollection } from '../applicant/applicant';
import { changesFor, entryCollection, tallyCollection, type EntryRecord } from './ledger';
import { markCollection } from './marks';
import { hourOf } from './spans';

export const markEveryApplicant: Migration = {
  description: 'Count the applicants that are older than the analytics',
  breaksOlderCode: false,
  async run(database) {
    await database
      .collection(applicantCollection.name)
      .aggregate([
        { $project: { companyId: 1, applicantId: '$_id' } },
        { $merge: { into: markCollection.name, whenMatched: 'keepExisting' } },
      ])
      .toArray();
  },
};

export const tallyEveryHour: Migration = {
  description: 'Sum each company’s analytics by the hour',
  // It would go on counting without the hours.
  breaksOlderCode: true,
  async run(database) {
    const tallies = database.collection<{ _id: string }>(tallyCollection.name);
    let hour: EntryRecord[] = [];
    const store = async (): Promise<void> => {
      for (const { cell, increments } of changesFor([], hour))
        if (cell.span === 'hour')
          await tallies.updateOne(
            { companyId: hour[0]?.companyId, ...cell },
            { $set: increments, $setOnInsert: { _id: newId() } },
            { upsert: true },
          );
      hour = [];
    };
    const nameOf = ({ companyId, at }: EntryRecord): string => `${companyId} ${hourOf(at.getTime())}`;
    const entries = database
      .collection<EntryRecord>(entryCollection.name)
      .find()
      .sort({ companyId: 1, at: 1 });
    for await (const entry of entries) {
      if (hour[0] && nameOf(hour[0]) !== nameOf(entry)) await store();
      hour.push(entry);
    }
    await store();
  },
};
