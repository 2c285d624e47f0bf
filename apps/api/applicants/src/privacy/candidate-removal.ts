import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { candidateCollection, type CandidateRecord } from '../applying/candidate';
import { distinctCollection, type DistinctRecord } from '../people/duplicates.controller';
import { mergeCollection, type MergeRecord } from '../people/merges.controller';
import type { Person } from './people';

/** What is kept of people rather than of their applications. Call these in a transaction. */
@Injectable()
export class CandidateRemoval {
  constructor(
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    @InjectModel(mergeCollection.name) private readonly merges: Model<MergeRecord>,
    @InjectModel(distinctCollection.name) private readonly distinct: Model<DistinctRecord>,
  ) {}

  /** Removes those who have no application besides these. The others' merges forget these names. */
  async follow(people: Person[], applicantIds: string[]): Promise<void> {
    const going = new Set(applicantIds);
    const isGone = ({ applications }: Person): boolean => applications.every(({ _id }) => going.has(_id));
    const staying = people.filter((person) => !isGone(person));
    await this.remove(people.filter(isGone));
    if (staying.length > 0)
      await this.merges.updateMany(
        { personId: { $in: staying.map(({ _id }) => _id) } },
        { $set: { 'sides.$[side].name': '' } },
        { arrayFilters: [{ 'side._id': { $in: applicantIds } }] },
      );
  }

  async remove(people: Person[]): Promise<void> {
    if (people.length === 0) return;
    const candidateIds = { $in: people.flatMap(({ candidates }) => candidates.map(({ _id }) => _id)) };
    await this.candidates.deleteMany({ _id: candidateIds }).hint({ _id: 1 });
    await this.merges.deleteMany({ personId: { $in: people.map(({ _id }) => _id) } });
    await this.distinct.deleteMany({ candidateIds });
  }
}
