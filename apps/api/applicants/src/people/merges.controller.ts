import {
  api,
  events,
  fullName,
  type Merge,
  type ReplyOf,
  type RequestOf,
  type Signature,
} from '@muster/contracts';
import { companyCollection, Nested, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { currentContext, found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { presentRow, ROW_FIELDS } from '../applicant/present';
import { candidateCollection, type CandidateRecord } from '../applying/candidate';
import { Activity } from '../timeline/activity';
import { applicationsOf, personIdOf, personsOf, type Link } from './persons';

const { person, mergePeople, undoMerge } = api.people;

interface Side extends Pick<ApplicantRecord, '_id' | 'jobId'> {
  name: string;
}

/** A merge is only this record and the pointers that follow from it, so removing it leaves no trace to repair. */
export interface MergeRecord extends CompanyRecord, Link {
  personId: string;
  /** The applicants from whom it was made: the one kept, and the other. */
  sides: [Side, Side];
  by: Signature;
  at: Date;
}

export const mergeCollection = companyCollection<MergeRecord>('merges', {
  fields: { keptId: String, mergedId: String, personId: String, sides: Nested, by: Nested, at: Date },
  indexes: [[{ companyId: 1, personId: 1, at: 1 }]],
});

const MAX_APPLICATIONS = 100;

const sideOf = ({ _id, jobId, personalInfo }: ApplicantRecord): Side => ({
  _id,
  jobId,
  name: fullName(personalInfo),
});

const present = ({ _id, sides, by, at }: MergeRecord): Merge => ({
  _id,
  names: sides.map(({ name }) => name),
  by,
  at: at.toISOString(),
});

@Controller()
export class MergesController {
  constructor(
    @InjectModel(mergeCollection.name) private readonly merges: Model<MergeRecord>,
    @InjectModel(applicantCollection.name) private readonly records: Model<ApplicantRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    private readonly applicants: Applicants,
    private readonly activity: Activity,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(person)
  async person({ params }: RequestOf<typeof person>): Promise<ReplyOf<typeof person>> {
    const personId = personIdOf(await this.applicants.row(params.id));
    const [applications, merges] = await Promise.all([
      this.records
        .find(applicationsOf([personId]))
        .select(ROW_FIELDS)
        .limit(MAX_APPLICATIONS)
        .lean(),
      // A merge may name someone from a job that the caller is not on.
      currentContext().reach ? [] : this.merges.find({ personId }).sort({ at: -1 }).lean(),
    ]);
    const others = applications
      .filter(({ _id }) => _id !== params.id)
      .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
    return { data: { applications: others.map(presentRow), merges: merges.map(present) } };
  }

  @Handles(mergePeople)
  async merge({ params, body, caller }: RequestOf<typeof mergePeople>): Promise<ReplyOf<typeof mergePeople>> {
    const by = await this.applicants.signatureOf(caller);
    return this.transactions.run(async () => {
      await this.transactions.takeTurn('merges');
      const [kept, merged] = [
        await this.applicants.row(params.id),
        await this.applicants.row(body.applicantId),
      ];
      if (personIdOf(kept) === personIdOf(merged)) throw new Refusal('SAME_PERSON');
      const merge = await this.merges.create({
        keptId: kept.candidateId,
        mergedId: merged.candidateId,
        personId: personIdOf(kept),
        sides: [sideOf(kept), sideOf(merged)],
        by,
        at: new Date(),
      });
      await this.repoint([personIdOf(kept), personIdOf(merged)], merge);
      await this.announce(merge, 'merged', by);
      return { data: present(merge) };
    });
  }

  @Handles(undoMerge)
  async undo({ params, caller }: RequestOf<typeof undoMerge>): Promise<ReplyOf<typeof undoMerge>> {
    const by = await this.applicants.signatureOf(caller);
    await this.transactions.run(async () => {
      await this.transactions.takeTurn('merges');
      const merge = found(await this.merges.findByIdAndDelete(params.mergeId).lean(), 'MERGE_NOT_FOUND');
      await this.repoint([merge.personId], merge);
      await this.announce(merge, 'unmerged', by);
    });
    return { message: 'The merge was undone' };
  }

  /** Works the pointers out afresh from the merges that there now are. */
  private async repoint(personIds: string[], { keptId, mergedId }: Link): Promise<void> {
    const merges = await this.merges
      .find({ personId: { $in: personIds } })
      .sort({ at: 1, _id: 1 })
      .lean();
    const persons = personsOf(merges);
    for (const candidateId of new Set([keptId, mergedId, ...persons.keys()])) {
      const personId = persons.get(candidateId) ?? candidateId;
      const pointer = personId === candidateId ? { $unset: { mergedInto: true } } : { mergedInto: personId };
      await this.candidates.updateOne({ _id: candidateId }, pointer);
      await this.records.updateMany({ candidateId }, pointer);
    }
    for (const merge of merges)
      await this.merges.updateOne({ _id: merge._id }, { personId: persons.get(merge.keptId) });
  }

  private async announce(
    { sides: [kept, merged] }: MergeRecord,
    kind: 'merged' | 'unmerged',
    by: Signature,
  ): Promise<void> {
    await this.activity.record(kept, kind, by, merged.name);
    await this.activity.record(merged, kind, by, kept.name);
    await this.outbox.add(events.peopleChanged, {}, 0);
  }
}
