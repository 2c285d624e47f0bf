import { calls, events, firstStageOf, type JobWithPast } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { Statuses } from '../applicant/statuses';
import { followPipeline } from './follow-pipeline';

const BATCH_SIZE = 50;

/** Brings a job's applicants in line with its pipeline, after a stage was renamed or removed. */
@Injectable()
export class StageFollower {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly statuses: Statuses,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Performs(followPipeline)
  async follow({ payload: { jobId }, finish }: Task<typeof followPipeline>): Promise<void> {
    const job = await this.rpc.ask(calls.jobs.findJob, { jobId });
    if (!job) return;

    const removed = { jobId, 'stage.id': { $nin: job.pipeline.map(({ id }) => id) } };
    const hasStranded = (await this.applicants.exists(removed)) !== null;
    const hasRenamed = !hasStranded && (await this.rename(job));
    await finish(async () => {
      if (hasRenamed) await this.outbox.add(events.stagesRenamed, { jobId }, job.version);
      if (!hasStranded) return;
      for (const applicant of await this.applicants.find(removed).limit(BATCH_SIZE)) {
        const { id: from, name: subject } = applicant.stage;
        const stage =
          job.pipeline.find(({ id }) => id === job.stageMoves[from]) ??
          firstStageOf(job.pipeline, applicant.status);
        const cause = { code: 'stage-removed', subject } as const;
        await this.statuses.move(applicant, { to: stage.status, stage, cause }, job.pipeline);
      }
      await this.tasks.schedule(followPipeline, { jobId });
    });
  }

  /** Outside a transaction, since a stage may hold more applicants than one can. */
  private async rename({ _id: jobId, pipeline }: JobWithPast): Promise<boolean> {
    let renamed = 0;
    for (const { id, name } of pipeline) {
      const stale = { jobId, 'stage.id': id, 'stage.name': { $ne: name } };
      renamed += (await this.applicants.updateMany(stale, { 'stage.name': name })).modifiedCount;
    }
    return renamed > 0;
  }
}
