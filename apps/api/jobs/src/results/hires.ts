import { isDeepStrictEqual } from 'node:util';
import { boardOf, calls, events, TEST_SOURCE_TYPE, type EventOf, type OutwardMove } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { On, Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { dateHire } from './migration';

/** Its id is that of an applicant who is hired now. */
export interface HireRecord extends CompanyRecord {
  jobId: string;
  source: string;
  /** When the hire that still stands was made. */
  hiredAt: Date;
  /** The person has been erased, and the id leads to nobody. */
  isErased?: true;
}

type Hire = Omit<HireRecord, keyof CompanyRecord>;

export const hireCollection = companyCollection<HireRecord>('hires', {
  fields: { jobId: String, source: String, hiredAt: Date, isErased: Boolean },
  applicantField: '_id',
  assignment: { job: 'jobId' },
  indexes: [[{ companyId: 1, source: 1, jobId: 1, hiredAt: 1 }]],
});

/** The first of the moves to Hired that end the history, as the reports date a hire. */
function hireTime(moves: OutwardMove[]): string | undefined {
  return moves[moves.findLastIndex(({ status }) => status !== 'hired') + 1]?.at;
}

/** Each event reads the applicant as they are now, so the order of events does not matter. */
@Injectable()
export class Hires {
  constructor(
    @InjectModel(hireCollection.name) private readonly hires: Model<HireRecord>,
    private readonly rpc: Rpc,
    private readonly outbox: Outbox,
    private readonly transactions: Transactions,
  ) {}

  @On(events.applicantMoved, 'count-hires', ({ from, to }) => (from === 'hired') !== (to === 'hired'))
  async followMove({ data }: EventOf<typeof events.applicantMoved>): Promise<void> {
    await this.copy(data.applicantId);
  }

  @On(events.applicantDeleted, 'count-deleted-hires')
  async followDeletion({ data }: EventOf<typeof events.applicantDeleted>): Promise<void> {
    if (data.status === 'hired') await this.copy(data.applicantId);
  }

  @On(events.applicantRestored, 'count-restored-hires')
  async followRestoration({ data }: EventOf<typeof events.applicantRestored>): Promise<void> {
    if (data.status === 'hired') await this.copy(data.applicantId);
  }

  @Performs(dateHire)
  date({ payload, finish }: Task<typeof dateHire>): Promise<void> {
    return finish(async () => void (await this.copy(payload.applicantId)));
  }

  /** Says whether the copy changed. */
  async copy(applicantId: string): Promise<boolean> {
    // Before the owner is asked, so that of two at once, one starts again with a later answer.
    await this.transactions.takeTurn('hires');
    const known = await this.hires.findById(applicantId).select('-_id -companyId').lean<Hire>();
    const hire = await this.hireOf(applicantId);
    const jobId = (hire ?? known)?.jobId;
    if (!jobId || isDeepStrictEqual(known, hire)) return false;

    if (hire) await this.hires.updateOne({ _id: applicantId }, hire, { upsert: true });
    else await this.hires.deleteOne({ _id: applicantId });
    await this.outbox.add(events.postingChanged, { jobId }, 1);
    return true;
  }

  private async hireOf(applicantId: string): Promise<Hire | null> {
    const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
    if (applicant?.status.current !== 'hired' || applicant.source.type === TEST_SOURCE_TYPE) return null;
    const past = await this.rpc.ask(calls.applicants.outwardPast, { applicantId });
    const hiredAt = new Date(hireTime(past?.moves ?? []) ?? applicant.status.since);
    return { jobId: applicant.position.jobId, source: boardOf(applicant.source), hiredAt };
  }
}
