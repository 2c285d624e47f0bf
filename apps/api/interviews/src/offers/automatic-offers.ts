import { calls, events, type EventOf, type InputOf, type JobWithPast, type ReplyOf } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Answers, Rpc } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import { mayInterviewFor, Staff } from '../availability/staff';
import { interviewCollection, type InterviewRecord } from '../calendar/interview';
import { Concerns } from '../concerns/concerns';
import { Arrangements, type Plan, type Wishes } from './arrangements';
import { offerCollection, type OfferRecord } from './offer';
import { Offers } from './offers';

const { offerTimes } = calls.interviews;

/** Its id is that of an applicant who has had their first high score. */
export const highScorerCollection = companyCollection<CompanyRecord>('high_scorers', {
  fields: {},
  applicantField: '_id',
  indexes: [[{ companyId: 1 }]],
});

const automaticOffer = {
  queue: 'automatic-offer',
  payload: events.applicantScoredHigh.data,
  concurrency: 2,
} satisfies TaskKind;

/** Offers that no member makes: to high scorers, and at a workflow's request. */
@Controller()
export class AutomaticOffers {
  constructor(
    @InjectModel(highScorerCollection.name) private readonly highScorers: Model<CompanyRecord>,
    @InjectModel(offerCollection.name) private readonly records: Model<OfferRecord>,
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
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

  @Answers(offerTimes)
  async offerTimes({
    applicantId,
    jobId,
    occasion,
    ...wishes
  }: InputOf<typeof offerTimes>): Promise<ReplyOf<typeof offerTimes>> {
    const earlier = await this.answerSoFar(applicantId, occasion);
    if (earlier) return earlier;
    const job = found(await this.rpc.ask(calls.jobs.findJob, { jobId }), 'JOB_NOT_FOUND');
    const terms = await this.offers.termsOf(await this.planFor(applicantId, job, wishes));
    return this.transactions.run(async () => {
      await this.transactions.takeTurn(`diary of ${applicantId}`);
      const answer = await this.answerSoFar(applicantId, occasion);
      if (!answer) await this.offers.send({ ...terms, occasion }, { isAutomatic: true });
      return answer ?? { isOffered: true };
    });
  }

  private async answerSoFar(
    applicantId: string,
    occasion: string,
  ): Promise<ReplyOf<typeof offerTimes> | undefined> {
    if (await this.records.exists({ applicantId, occasion })) return { isOffered: true };
    const isInvited =
      (await this.offers.openLinkOf(applicantId)) ??
      (await this.interviews.exists({ applicantId, status: 'scheduled', endsAt: { $gt: new Date() } }));
    return isInvited ? { isOffered: false } : undefined;
  }

  private async planFor(
    applicantId: string,
    { createdBy, hiringTeam }: JobWithPast,
    wishes: Pick<Wishes, 'type' | 'duration' | 'location'> = { type: 'video' },
  ): Promise<Plan> {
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
      { applicantId, interviewerIds, staffing: 'pool', ...wishes },
      organizer?.userId ?? createdBy,
    );
  }
}
