import { events, type Concern, type ConcernKind } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { ASSIGNMENT, idsOf, subjectFields, type Subject } from '../calendar/meeting';

export interface ConcernRecord extends CompanyRecord, Subject {
  kind: ConcernKind;
  /** Tells one cause from the next, so that a concern which was dismissed is not raised again. */
  occasion: string;
  interviewId?: string;
  startsAt?: Date;
  note: string;
  candidateTimeZone?: string;
  isOpen: boolean;
  createdAt: Date;
}

export const concernCollection = companyCollection<ConcernRecord>('concerns', {
  fields: {
    ...subjectFields,
    kind: String,
    occasion: String,
    interviewId: String,
    startsAt: Date,
    note: String,
    candidateTimeZone: String,
    isOpen: Boolean,
    createdAt: Date,
  },
  assignment: ASSIGNMENT,
  indexes: [
    [{ companyId: 1, isOpen: 1, createdAt: 1, _id: 1 }],
    [{ companyId: 1, applicantId: 1 }],
    [{ companyId: 1, interviewId: 1 }],
  ],
});

/** While one of these is open, it is in doubt whether the interview takes place. */
export const DOUBTS = ['rejected', 'withdrawn', 'deleted'] as const satisfies ConcernKind[];

/** A new offer or interview answers these. */
export const WANTING_TIMES: ConcernKind[] = ['other-times', 'candidate-cancelled', 'no-slots'];

export const presentConcern = ({ startsAt, createdAt, ...concern }: ConcernRecord): Concern => ({
  ...concern,
  startTime: startsAt?.toISOString(),
  createdAt: createdAt.toISOString(),
});

type About = Subject & Pick<ConcernRecord, 'candidateTimeZone'>;

/** What waits for a recruiter. Call `raise` and `settle` in a transaction. */
@Injectable()
export class Concerns {
  constructor(
    @InjectModel(concernCollection.name) private readonly concerns: Model<ConcernRecord>,
    private readonly outbox: Outbox,
  ) {}

  /** `about` is an interview, or else whatever names the applicant. */
  async raise(
    kind: ConcernKind,
    about: About | (About & { _id: string; startsAt: Date }),
    { occasion, note = '' }: { occasion: string; note?: string },
  ): Promise<void> {
    const { applicantId, applicantName, jobId, jobTitle, organizerId, candidateTimeZone } = about;
    const interview = 'startsAt' in about ? about : undefined;
    const identity = { applicantId, kind, occasion, ...(interview && { interviewId: interview._id }) };
    if (await this.concerns.exists(identity)) return;
    const { _id: concernId } = await this.concerns.create({
      ...identity,
      applicantName,
      jobId,
      jobTitle,
      organizerId,
      startsAt: interview?.startsAt,
      note,
      candidateTimeZone,
      isOpen: true,
      createdAt: new Date(),
    });
    await this.outbox.add(events.concernRaised, { ...idsOf(about), concernId }, 1);
  }

  async settle(filter: QueryFilter<ConcernRecord>): Promise<void> {
    for (const concern of await this.concerns.find({ ...filter, isOpen: true })) {
      await concern.set({ isOpen: false }).save();
      await this.outbox.add(events.concernSettled, idsOf(concern), 2);
    }
  }

  async followMove(interviewId: string, startsAt: Date): Promise<void> {
    await this.concerns.updateMany({ interviewId, isOpen: true }, { startsAt });
  }

  async about(applicantId: string): Promise<Concern[]> {
    const open = await this.concerns.find({ applicantId, isOpen: true }).sort({ createdAt: -1 }).lean();
    return open.map(presentConcern);
  }

  async isInDoubt(interviewId: string): Promise<boolean> {
    return (await this.concerns.exists({ interviewId, isOpen: true, kind: { $in: DOUBTS } })) !== null;
  }
}
