import { fullName, type NamedApplicant } from '@muster/contracts';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { found, groupBy } from '@muster/server/runtime';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { deletedCollection, type DeletedRecord } from '../applicant/deleted';
import { candidateCollection, type CandidateRecord } from '../applying/candidate';
import { holdCollection, type HoldRecord } from './holds';

const FIELDS = [
  '_id',
  'candidateId',
  'jobId',
  'jobTitle',
  'personalInfo',
  'language',
  'file',
  'source',
  'tags',
  'status',
  'stage',
  'stageSince',
  'submittedAt',
  'consent',
  'imported',
] as const;

export interface Application extends Pick<ApplicantRecord, (typeof FIELDS)[number]> {
  isDeleted: boolean;
}

/** A candidate and those merged with them, with all their applications, the deleted too. */
export interface Person {
  _id: string;
  candidates: CandidateRecord[];
  /** The latest first. */
  applications: Application[];
  holds: HoldRecord[];
}

export const presentApplication = ({
  _id,
  personalInfo,
  jobTitle,
  isDeleted,
}: Application): NamedApplicant => ({
  applicantId: _id,
  name: fullName(personalInfo),
  email: personalInfo.email,
  jobTitle,
  isDeleted,
});

export const addressesOf = (people: Person[]): string[] =>
  [
    ...new Set(
      people.flatMap(({ applications }) => applications.map(({ personalInfo }) => personalInfo.email)),
    ),
  ].filter(Boolean);

export const applicantIdsOf = (people: Person[]): string[] =>
  people.flatMap(({ applications }) => applications.map(({ _id }) => _id));

/** Its queries run one after another, so that it can be used in a transaction. */
@Injectable()
export class People {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(deletedCollection.name) private readonly deleted: Model<DeletedRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    @InjectModel(holdCollection.name) private readonly holds: Model<HoldRecord>,
  ) {}

  async own(applicantId: string): Promise<Person> {
    return found((await this.ofApplicants([applicantId]))[0], 'APPLICANT_NOT_FOUND');
  }

  async ofApplicants(applicantIds: string[]): Promise<Person[]> {
    const applications = await this.applications('_id', applicantIds);
    return this.ofCandidates(applications.map(({ candidateId }) => candidateId));
  }

  async withAddress(email: string): Promise<Person | undefined> {
    const candidate = await this.candidates.findOne({ email: { $eq: email, $gt: '' } }).lean();
    return candidate ? (await this.ofCandidates([candidate._id]))[0] : undefined;
  }

  async ofCandidates(candidateIds: string[]): Promise<Person[]> {
    const given = await this.candidates
      .find({ _id: { $in: candidateIds } })
      .hint({ _id: 1 })
      .lean();
    const personOf = new Map(candidateIds.map((id) => [id, id]));
    for (const { _id, mergedInto = _id } of given) personOf.set(_id, mergedInto).set(mergedInto, mergedInto);
    const personIds = [...new Set(personOf.values())];
    const candidates = [
      ...(await this.candidates
        .find({ _id: { $in: personIds } })
        .hint({ _id: 1 })
        .lean()),
      ...(await this.candidates.find({ mergedInto: { $in: personIds, $exists: true } }).lean()),
    ];
    for (const { _id, mergedInto = _id } of candidates) personOf.set(_id, mergedInto);

    const applications = await this.applications('candidateId', [...personOf.keys()]);
    const holds = await this.holds.find({ _id: { $in: applications.map(({ _id }) => _id) } }).lean();
    const candidatesOf = groupBy(candidates, ({ _id }) => personOf.get(_id));
    const applicationsOf = groupBy(applications, ({ candidateId }) => personOf.get(candidateId));
    return personIds.map((_id) => {
      const own = applicationsOf.get(_id) ?? [];
      return {
        _id,
        candidates: candidatesOf.get(_id) ?? [],
        applications: own.sort((a, b) => b.submittedAt.getTime() - a.submittedAt.getTime()),
        holds: holds.filter((hold) => own.some((application) => application._id === hold._id)),
      };
    });
  }

  async held(): Promise<Person[]> {
    return this.ofApplicants(await this.holds.distinct('_id'));
  }

  async applications(field: '_id' | 'candidateId', ids: string[]): Promise<Application[]> {
    const isById = field === '_id';
    const present = await this.applicants
      .find({ [field]: { $in: ids } })
      .hint(isById ? { _id: 1 } : { companyId: 1, candidateId: 1, jobId: 1 })
      .select([...FIELDS])
      .lean();
    const deleted = await this.deleted
      .find({ [isById ? '_id' : 'record.candidateId']: { $in: ids } })
      .select(FIELDS.map((name) => `record.${name}`))
      .lean();
    return [
      ...present.map((record) => ({ ...record, isDeleted: false })),
      ...deleted.map(({ record }) => ({ ...record, isDeleted: true })),
    ];
  }
}
