import { calls, LIMITS, titleAsDescription, type InputOf, type ReplyOf, type Stage } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Employers } from '../employer/employers';
import { toPipeline } from '../pipelines/pipeline';
import { jobCollection, NOT_DELETED, type JobRecord } from './job';
import { Jobs } from './jobs';
import { revise } from './revision';

const { outlines, prepareForImport, takeBackImport } = calls.jobs;

function withStages(pipeline: Stage[], wanted: Stage[]): Stage[] {
  const stages = [...pipeline];
  for (const stage of wanted) {
    const isTaken = stages.some(
      ({ id, name }) => id === stage.id || name.toLowerCase() === stage.name.toLowerCase(),
    );
    if (!isTaken && stages.length < LIMITS.pipelineStages) stages.push(stage);
  }
  return toPipeline(stages, pipeline);
}

/** What an import of applicants needs of jobs. Those that it makes are drafts: not public, and outside the plan's cap. */
@Controller()
export class ImportingController {
  constructor(
    @InjectModel(jobCollection.name) private readonly records: Model<JobRecord>,
    private readonly jobs: Jobs,
    private readonly employers: Employers,
    private readonly transactions: Transactions,
  ) {}

  @Answers(outlines)
  async outlines(): Promise<ReplyOf<typeof outlines>> {
    return {
      jobs: await this.records
        .find(NOT_DELETED)
        .sort({ createdAt: -1, _id: -1 })
        .select('title department language status pipeline')
        .lean(),
      defaultPipeline: (await this.employers.current()).defaultPipeline,
    };
  }

  @Answers(prepareForImport)
  async prepare({
    _id,
    createdBy,
    stages,
    ...content
  }: InputOf<typeof prepareForImport>): Promise<ReplyOf<typeof prepareForImport>> {
    const { defaultPipeline, timeZone } = await this.employers.current();
    return this.transactions.run(async () => {
      const now = new Date();
      const draft = (): JobRecord => {
        const blank = new this.records({
          _id,
          createdBy,
          hiringTeam: [createdBy],
          pipeline: defaultPipeline,
          createdAt: now,
        });
        return revise(
          blank.toObject(),
          { ...content, description: titleAsDescription(content.title) },
          timeZone,
          now,
        );
      };
      const job = (await this.records.findById(_id)) ?? new this.records(draft());
      const pipeline = withStages(job.pipeline, stages);
      const isUnchanged = !job.isNew && pipeline.length === job.pipeline.length;
      return isUnchanged ? job.toObject() : this.jobs.save(job.set({ pipeline }));
    });
  }

  @Answers(takeBackImport)
  takeBack({
    jobId,
    removesJob,
    stageIds,
  }: InputOf<typeof takeBackImport>): Promise<ReplyOf<typeof takeBackImport>> {
    return this.transactions.run(async () => {
      const job = await this.records.findOne({ _id: jobId, ...NOT_DELETED });
      if (!job) return {};
      const left = job.pipeline.filter(({ id }) => !stageIds.includes(id));
      if (removesJob && job.status === 'draft' && job.description === titleAsDescription(job.title))
        await this.jobs.save(job.set({ status: 'closed', deletedAt: new Date() }));
      else if (left.length < job.pipeline.length)
        await this.jobs.save(job.set({ pipeline: toPipeline(left, job.pipeline) }));
      return {};
    });
  }
}
