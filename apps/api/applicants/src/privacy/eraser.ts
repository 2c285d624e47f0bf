import { events, type ErasedPerson, type ErasureReason, type Signature } from '@muster/contracts';
import { ApplicantErasure, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { groupBy, inWholeCompany } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Counting, COUNTING_TURN } from '../analytics/counting';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { deletedCollection, type DeletedRecord } from '../applicant/deleting.controller';
import { Counts } from '../counts/counts';
import { Labels } from '../listing/labels';
import { CandidateRemoval } from './candidate-removal';
import { ErasedPeople } from './erased-people';
import {
  erasedFileCollection,
  erasureCollection,
  type ErasedFileRecord,
  type ErasureRecord,
} from './erasure';
import { applicantIdsOf, nameOf, People, type Application, type Person } from './people';
import { Policies, PRIVACY_TURN } from './policies';

/** How many applicants one call of `erase` may be given. */
export const ERASURE_BATCH = 200;

export interface Erased {
  /** Absent if nobody was. */
  erasureId?: string;
  /** Those of the given applicants whom a legal hold keeps. */
  spared: string[];
}

const subjectOf = ({ jobId, personalInfo }: Application): ErasedPerson => ({
  jobId,
  name: nameOf(personalInfo),
  email: personalInfo.email,
});

/** Takes applicants away at once, and has every service erase the rest. */
@Injectable()
export class Eraser {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(deletedCollection.name) private readonly deleted: Model<DeletedRecord>,
    @InjectModel(erasureCollection.name) private readonly erasures: Model<ErasureRecord>,
    @InjectModel(erasedFileCollection.name) private readonly files: Model<ErasedFileRecord>,
    private readonly people: People,
    private readonly policies: Policies,
    private readonly erasedPeople: ErasedPeople,
    private readonly candidates: CandidateRemoval,
    private readonly tombstones: ApplicantErasure,
    private readonly counting: Counting,
    private readonly counts: Counts,
    private readonly labels: Labels,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /**
   * Erases the whole of each applicant's person, who stays in the anonymous totals and is refused by later imports.
   * `import-undone` takes just these applicants, and leaves neither trace.
   */
  erase(applicantIds: string[], reason: ErasureReason, by?: Signature): Promise<Erased> {
    return inWholeCompany(() =>
      this.transactions.run(async () => {
        await this.transactions.takeTurn(PRIVACY_TURN);
        const given = new Set(applicantIds);
        const { hold } = await this.policies.current();
        const people = await this.people.ofApplicants(applicantIds);
        const isHeld = ({ holds }: Person): boolean => hold !== undefined || holds.length > 0;
        const free = people.filter((person) => !isHeld(person));
        const spared = applicantIdsOf(people.filter(isHeld)).filter((id) => given.has(id));
        const going = free
          .flatMap(({ applications }) => applications)
          .filter((application) => reason !== 'import-undone' || given.has(application._id));
        return going.length > 0
          ? { erasureId: await this.take(free, going, reason, by), spared }
          : { spared };
      }),
    );
  }

  private async take(
    people: Person[],
    going: Application[],
    reason: ErasureReason,
    by?: Signature,
  ): Promise<string> {
    const applicantIds = going.map(({ _id }) => _id);
    const leavesTraces = reason !== 'import-undone';
    await this.transactions.takeTurn(COUNTING_TURN);
    // Counted while they are there, they stay in the figures. Counted when they are gone, they leave them.
    if (leavesTraces) await this.counting.count(applicantIds);
    await this.remove(going);
    if (!leavesTraces) await this.counting.count(applicantIds);
    await this.counting.anonymise(applicantIds);

    await this.candidates.follow(people, applicantIds);
    if (leavesTraces) await this.erasedPeople.add(going.map(({ personalInfo }) => personalInfo));
    await this.tombstones.bury(applicantIds);
    const { _id: erasureId } = await this.erasures.create({
      reason,
      by,
      peopleCount: people.length,
      applicationCount: going.length,
      people: leavesTraces ? going.map(subjectOf) : [],
      startedAt: new Date(),
    });
    await this.outbox.add(events.applicantsErased, { erasureId, applicantIds, reason }, 0);
    return erasureId;
  }

  private async remove(going: Application[]): Promise<void> {
    const theirs = { _id: { $in: going.map(({ _id }) => _id) } };
    await this.files.insertMany(
      going.flatMap(({ _id: applicantId, file }) => (file ? { applicantId, file: { key: file.key } } : [])),
    );
    await this.applicants.deleteMany(theirs).hint({ _id: 1 });
    await this.deleted.deleteMany(theirs);
    await this.counts.takeOut(going.filter(({ isDeleted }) => !isDeleted));
    for (const [jobId, ofJob] of groupBy(going, (application) => application.jobId))
      for (const tag of new Set(ofJob.flatMap(({ tags }) => tags)))
        await this.labels.dropIfUnused(tag, jobId);
  }
}
