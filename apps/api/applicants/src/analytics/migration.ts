import type { Migration } from '@muster/server/database';
import { applicantCollection } from '../applicant/applicant';
import { markCollection } from './marks';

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
