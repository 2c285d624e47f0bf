import { RENEWAL_DAYS, type calls, type InputOf, type RetentionTerms } from '@muster/contracts';
import { findPage } from '@muster/server/database';
import { groupBy } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { candidateCollection, type CandidateRecord } from '../applying/candidate';
import { interviewCopyCollection, type InterviewCopyRecord } from '../interviews/interview-copies';
import { fateOf, type Fate } from './fate';
import { Mails } from './mails';
import { addDays, addMonths } from './months';
import { addressesOf, applicantIdsOf, People, type Application, type Person } from './people';
import { Policies } from './policies';
import { Requests } from './requests';

export interface Judged extends Fate {
  person: Person;
  lastActiveAt: Date;
}

export const canRenew = ({ consent, personalInfo, isDeleted }: Application): boolean =>
  consent.keepForOtherJobs && personalInfo.email !== '' && !isDeleted;

/** Months differ in length, so the search begins this much wide of the period. */
const SLACK_DAYS = 4;

/** What a policy means for each person. */
@Injectable()
export class Fates {
  constructor(
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    @InjectModel(interviewCopyCollection.name) private readonly interviews: Model<InterviewCopyRecord>,
    private readonly people: People,
    private readonly policies: Policies,
    private readonly requests: Requests,
    private readonly mails: Mails,
  ) {}

  /** The next of those who applied long enough ago to be asked or erased, the oldest first. */
  async page(
    terms: RetentionTerms,
    limit: number,
    cursor?: string,
  ): Promise<{ judged: Judged[]; next: string | null }> {
    const before = addDays(addMonths(new Date(), -terms.applicationMonths), RENEWAL_DAYS + SLACK_DAYS);
    const { data: ids, page } = await findPage(
      this.candidates,
      { limit, cursor },
      {
        filter: { lastAppliedAt: { $lt: before }, mergedInto: null },
        order: { field: 'lastAppliedAt', direction: 1 },
        hint: { companyId: 1, lastAppliedAt: 1, _id: 1 },
        present: ({ _id }) => _id,
        count: () => Promise.resolve({ total: 0, totalIsExact: false }),
      },
    );
    return { judged: await this.of(await this.people.ofCandidates(ids), terms), next: page.nextCursor };
  }

  /** Null unless a confirmed policy will erase them. */
  async dateFor(person: Person): Promise<string | null> {
    const policy = await this.policies.current();
    const [fate] = policy.confirmed && !policy.hold ? await this.of([person], policy) : [];
    return fate?.erasesAt?.toISOString() ?? null;
  }

  async of(people: Person[], terms: RetentionTerms): Promise<Judged[]> {
    const applicantIds = applicantIdsOf(people);
    const interviews = groupBy(
      await this.interviews.find({ applicantId: { $in: applicantIds }, status: { $ne: 'cancelled' } }).lean(),
      ({ applicantId }) => applicantId,
    );
    const owed = new Set([
      ...(await this.requests.unanswered(people)).map(({ applicantId }) => applicantId),
      ...(await this.mails.unasked(applicantIds)),
    ]);
    const now = new Date();

    return people.map((person) => {
      const { applications, candidates, holds } = person;
      const times = [
        ...candidates.map(({ lastAppliedAt }) => lastAppliedAt),
        ...applications.flatMap(({ _id, submittedAt, stageSince, consent }) => [
          submittedAt,
          stageSince,
          ...(consent.keepForOtherJobs ? [consent.at] : []),
          ...(interviews.get(_id) ?? []).map(({ endTime }) => endTime),
        ]),
      ];
      const lastActiveAt = new Date(Math.max(0, ...times.map(Number)));
      const standing = {
        lastActiveAt,
        isHired: applications.some(({ status, isDeleted }) => status === 'hired' && !isDeleted),
        canRenew: applications.some(canRenew),
        askedAt: candidates.find(({ _id }) => _id === person._id)?.renewalAskedAt,
        isOwed: applications.some(({ _id }) => owed.has(_id)),
        isHeld: holds.length > 0,
      };
      return { person, lastActiveAt, ...fateOf(standing, terms, now) };
    });
  }

  /** What the notifications service needs to find the mail that is past its period. */
  async oldMail({
    communicationMonths,
  }: RetentionTerms): Promise<InputOf<typeof calls.notifications.eraseOldMail>> {
    const spared = [...(await this.people.held()), ...(await this.requests.askers())];
    return {
      before: addMonths(new Date(), -communicationMonths).toISOString(),
      spared: { applicantIds: applicantIdsOf(spared), addresses: addressesOf(spared) },
    };
  }
}
