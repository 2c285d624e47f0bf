import {
  api,
  calls,
  events,
  newJob,
  UNLIMITED,
  type Company,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles, Rpc } from '@muster/server/rpc';
import { checked, found, inWholeCompany, merge, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { HydratedDocument, Model } from 'mongoose';
import { jobCollection, presentJob, type JobRecord } from './job';
import { toQuestions } from './questions';

const { create, update } = api.jobs;

@Controller()
export class EditingController {
  constructor(
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Handles(create)
  async create({ body, caller }: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    const company = await this.rpc.ask(calls.auth.currentCompany, {});
    return this.transactions.run(async () => {
      if (body.status === 'active') await this.requireRoomForActiveJob(company);
      return this.save(
        new this.jobs({
          ...body,
          screeningQuestions: toQuestions(body.screeningQuestions ?? []),
          companyName: company.name,
          branding: company.branding,
          hiringTeam: [caller.userId],
          createdBy: caller.userId,
          createdAt: new Date(),
          version: 0,
        }),
      );
    });
  }

  @Handles(update)
  update({ params, body }: RequestOf<typeof update>): Promise<ReplyOf<typeof update>> {
    const { screeningQuestions, ...changes } = body;
    return this.transactions.run(async () => {
      const job = found(await this.jobs.findById(params.id), 'JOB_NOT_FOUND');
      if (job.status === 'closed' && changes.status && changes.status !== 'closed')
        job.reopenedAt = new Date();
      if (changes.status === 'active' && job.status !== 'active') {
        await this.requireRoomForActiveJob(await this.rpc.ask(calls.auth.currentCompany, {}));
      }
      const { screeningQuestions: present, ...fields } = job.toObject();
      job.set({
        ...checked(newJob, merge<object>(fields, changes)),
        screeningQuestions: screeningQuestions ? toQuestions(screeningQuestions) : present,
      });
      return this.save(job);
    });
  }

  private async requireRoomForActiveJob({ subscription: { name, maxJobs } }: Company): Promise<void> {
    if (maxJobs === UNLIMITED) return;
    await this.transactions.takeTurn('active jobs');
    if ((await inWholeCompany(() => this.jobs.countDocuments({ status: 'active' }))) < maxJobs) return;
    throw new Refusal('JOB_LIMIT_REACHED', {
      message: `The ${name} plan allows ${maxJobs} active jobs. Make one of them a draft, save this one as a draft, or change the plan`,
    });
  }

  private async save(job: HydratedDocument<JobRecord>): Promise<ReplyOf<typeof update>> {
    await job.set({ version: job.version + 1, updatedAt: new Date() }).save();
    await this.outbox.add(events.jobSaved, { jobId: job._id }, job.version);
    return { data: presentJob(job.toObject()) };
  }
}
