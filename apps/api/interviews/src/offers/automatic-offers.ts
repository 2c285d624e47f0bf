import { calls, events, type EventOf, type JobWithPast } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Refusal } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import { mayInterviewFor, Staff } from '../availability/staff';
import { Concerns } from '../concerns/concerns';
import { Arrangements, type Plan } from './arrangements';
import { offerCollection, type OfferRecord } from './offer';
import { Offers } from './offers';

/** Its id is that of an applicant who has had their first high score. */
export const highScorerCollection = companyCollection<CompanyRecord>('high_scorers', {
  fields: {},
  indexes: [[{ companyId: 1 }]],
});

const automaticOffer = {
  queue: 'automatic-offer',
  payload: events.applicantScoredHigh.data,
  concurrency: 2,
} satisfies TaskKind;

@Injectable()
export class AutomaticOffers {
  constructor(
    @InjectModel(highScorerCollection.name) private readonly highScorers: Model<CompanyRecord>,
    @InjectModel(offerCollection.name) private readonly records: Model<OfferRecord>,
    private readonly availabilities: Availabilities,
    private readonly arrangements: Arrangements,
    private readonly offers: Offers,
    private readonly concerns: Concerns,
    private readonly staff: Staff,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly rpc: Rpc,
  ) {}

  @On(events.applicantScoredHigh, 'offer-to-high-scorers')
  async owe({ data }: EventOf<typeof events.applicantScoredHigh>): Promise<void> {
    if (await this.highScorers.exists({ _id: data.applicantId })) return;
    await this.highScorers.create({ _id: data.applicantId });
    const { isSaved, autoSchedule } = await this.availabilities.rules();
    if (isSaved && autoSchedule) await this.tasks.schedule(automaticOffer, data);
  }

  @Performs(automaticOffer)
  async offer({ id, payload: { applicantId, jobId }, finish }: Task<typeof automaticOffer>): Promise<void> {
    const job = await this.rpc.ask(calls.jobs.findJob, { jobId });
    if (job?.status !== 'active') return;
    let plan: Plan | undefined;
    try {
      plan = await this.planFor(applicantId, job);
      const terms = await this.offers.termsOf(plan);
      await finish(async () => {
        await this.transactions.takeTurn(`diary of ${applicantId}`);
        // A recruiter who was quicker has the last word.
        if (!(await this.records.exists({ applicantId })))
          await this.offers.send(terms, { isAutomatic: true });
      });
    } catch (error) {
      // Any other refusal means that the applicant has gone in the meantime.
      if (!(error instanceof Refusal) || error.status >= 500) throw error;
      const subject = error.code === 'NO_SLOTS' && plan?.arrangement;
      if (subject) await finish(() => this.concerns.raise('no-slots', subject, { occasion: id }));
    }
  }

  private async planFor(applicantId: string, { createdBy, hiringTeam }: JobWithPast): Promise<Plan> {
    const [members, { autoScheduleWith }] = await Promise.all([
      this.staff.all(),
      this.availabilities.rules(),
    ]);
    const eligible = members.filter((member) => mayInterviewFor(member, hiringTeam));
    const organizer =
      eligible.find(({ userId, role }) => userId === createdBy && role !== 'interviewer') ??
      eligible.find(({ role }) => role === 'admin');
    const interviewerIds = autoScheduleWith.filter((id) => eligible.some(({ userId }) => userId === id));
    return this.arrangements.plan(
      { applicantId, interviewerIds, staffing: 'pool', type: 'video' },
      organizer?.userId ?? createdBy,
    );
  }
}
