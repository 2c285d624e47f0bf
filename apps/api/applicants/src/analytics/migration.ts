import { newId, type Migration } from '@muster/server/database';
import type { mongo } from 'mongoose';
import { applicantCollection } from '../applicant/applicant';
import {
  changesFor,
  ENTRY_INDEXES,
  entryCollection,
  TALLY_INDEX,
  tallyCollection,
  type EntryRecord,
} from './ledger';
import { markCollection } from './marks';
import { hourOf } from './spans';

const WRITES_AT_ONCE = 500;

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
    const entries = database.collection<EntryRecord>(entryCollection.name);
    // Restored data has no indexes yet.
    await tallies.createIndex(TALLY_INDEX, { unique: true });
    await entries.createIndex(ENTRY_INDEXES.byTime);

    const writes: mongo.AnyBulkWriteOperation<{ _id: string }>[] = [];
    const hour: EntryRecord[] = [];
    const closeHour = (): void => {
      const companyId = hour[0]?.companyId;
      for (const { cell, increments } of changesFor([], hour.splice(0))) {
        if (cell.span !== 'hour') continue;
        const update = { $set: increments, $setOnInsert: { _id: newId() } };
        writes.push({ updateOne: { filter: { companyId, ...cell }, update, upsert: true } });
      }
    };
    const nameOf = ({ companyId, at }: EntryRecord): string => `${companyId} ${hourOf(at.getTime())}`;
    for await (const entry of entries.find().sort(ENTRY_INDEXES.byTime)) {
      if (hour[0] && nameOf(hour[0]) !== nameOf(entry)) closeHour();
      if (writes.length === WRITES_AT_ONCE) await tallies.bulkWrite(writes.splice(0));
      hour.push(entry);
    }
    closeHour();
    if (writes.length > 0) await tallies.bulkWrite(writes);
  },
};
