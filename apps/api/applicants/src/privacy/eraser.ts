import { events, fullName, type ErasedPerson, type ErasureReason, type Signature } from '@muster/contracts';
import { ApplicantErasure, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { groupBy, inWholeCompany, log, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Counting, COUNTING_TURN } from '../analytics/counting';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { deletedCollection, type DeletedRecord } from '../applicant/deleted';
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
import { applicantIdsOf, People, type Application, type Person } from './people';
import { Policies, PRIVACY_TURN } from './policies';
import { Requests } from './requests';

/** How many applicants one call of `erase` may be given. */
export const ERASURE_BATCH = 200;

export interface Erased {
  /** Absent if nobody was. */
  erasureId?: string;
  /** Those of the given applicants whom a legal hold keeps, or from an undone import a request of theirs. */
  spared: string[];
}

const subjectOf = ({ jobId, personalInfo }: Application): ErasedPerson => ({
  jobId,
  name: fullName(personalInfo),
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
    private readonly requests: Requests,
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
  erase(applicantIds: string[], reason: ErasureReason): Promise<Erased> {
    return inWholeCompany(() =>
      this.transactions.run(async () => {
        await this.transactions.takeTurn(PRIVACY_TURN);
        const given = new Set(applicantIds);
        const { hold } = await this.policies.current();
        const people = await this.people.ofApplicants(applicantIds);
        // What is owed an answer is not undone with its import.
        const asking = reason === 'import-undone' ? await this.requests.unanswered(people) : [];
        const isHeld = ({ holds, applications }: Person): boolean =>
          hold !== undefined ||
          holds.length > 0 ||
          asking.some(({ applicantId }) => applications.some(({ _id }) => _id === applicantId));
        const free = people.filter((person) => !isHeld(person));
        const spared = applicantIdsOf(people.filter(isHeld)).filter((id) => given.has(id));
        const going = free
          .flatMap(({ applications }) => applications)
          .filter((application) => reason !== 'import-undone' || given.has(application._id));
        return going.length > 0 ? { erasureId: await this.take(free, going, reason), spared } : { spared };
      }),
    );
  }

  /** Throws the reason, if there is one, why an admin may not erase this person now. */
  async check(applicantId: string): Promise<void> {
    const person = await this.people.own(applicantId);
    if (person.holds.length > 0 || (await this.policies.current()).hold) throw new Refusal('LEGAL_HOLD');
    if ((await this.requests.unanswered([person])).some(({ kind }) => kind === 'copy'))
      throw new Refusal('COPY_OWED');
  }

  /** For an admin, or a request that they grant. Gives the erasure's id. */
  erasePerson(applicantId: string, by: Signature): Promise<string> {
    return this.transactions.run(async () => {
      await this.transactions.takeTurn(PRIVACY_TURN);
      await this.check(applicantId);
      const person = await this.people.own(applicantId);
      const isAsked = (await this.requests.unanswered([person])).length > 0;
      return this.take([person], person.applications, isAsked ? 'request' : 'admin', by);
    });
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
    if (leavesTraces)
      await this.erasedPeople.add(
        going.map(({ personalInfo, imported }) => ({ ...personalInfo, importKey: imported?.key })),
      );
    await this.tombstones.bury(applicantIds);
    const { _id: erasureId } = await this.erasures.create({
      reason,
      by,
      peopleCount: people.length,
      applicationCount: going.length,
      people: leavesTraces ? going.map(subjectOf) : [],
      startedAt: new Date(),
    });
    await this.requests.followErasure(applicantIds, erasureId, by);
    await this.outbox.add(events.applicantsErased, { erasureId, applicantIds, reason }, 0);
    // The log outlasts a restore, after which it says whom to erase again.
    if (reason === 'request' || reason === 'admin')
      this.transactions.afterCommit(() => log.info({ erasureId, applicantIds }, 'Erased a person'));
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
    for (const [jobId, ofJob] of groupBy(going, (application) => application.jobId)) {
      for (const tag of new Set(ofJob.flatMap(({ tags }) => tags)))
        await this.labels.dropIfUnused('tag', tag, jobId);
      for (const platform of new Set(ofJob.map(({ source }) => source.platform)))
        await this.labels.dropIfUnused('source', platform, jobId);
    }
  }
}
