import { api, events, type ReplyOf, type RequestOf } from '@muster/contracts';
import {
  companyCollection,
  findPage,
  newId,
  Transactions,
  type CompanyRecord,
} from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { withContext } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { z } from 'zod';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { listIndex } from '../applicant/indexes';
import { JobCopies } from '../jobs/job-copies';
import { facet } from '../listing/facets';
import { keyOf } from './basis';
import { ModelJudge } from './model-judge';
import { Scores } from './scores';

const { freshness, rescore } = api.scoring;

/** It exists while a job's applicants are being scored again. Its id is the job's. */
interface RescoringRecord extends CompanyRecord {
  /** Asking again starts a new run, and the old one stops at its next batch. */
  runId: string;
  done: number;
  total: number;
}

export const rescoringCollection = companyCollection<RescoringRecord>('rescorings', {
  fields: { runId: String, done: Number, total: Number },
  indexes: [[{ companyId: 1 }]],
});

// A queue of its own, so that new applications never wait behind it.
const rescoreBatch = {
  queue: 'rescore-batch',
  scores: true,
  payload: z.object({ jobId: z.string(), runId: z.string(), cursor: z.string().optional() }),
  concurrency: 1,
} satisfies TaskKind;

/** With a model it is one, so that a retry pays for no resume twice. */
const BATCH_SIZE = 20;
/** After this many, the batch keeps its old scores, which still count as out of date, and the run goes on. */
const MAX_ATTEMPTS = 5;

const scoredOf = (jobId: string): QueryFilter<ApplicantRecord> => ({
  jobId,
  'evaluationBasis.key': { $gt: '' },
});

@Controller()
export class RescoringController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(rescoringCollection.name) private readonly runs: Model<RescoringRecord>,
    private readonly jobs: JobCopies,
    private readonly scores: Scores,
    private readonly model: ModelJudge,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  @Handles(freshness)
  async freshness({
    params: { id: jobId },
  }: RequestOf<typeof freshness>): Promise<ReplyOf<typeof freshness>> {
    await this.jobs.own(jobId);
    const terms = await this.scores.termsFor(jobId);
    // Read first, so that a run which has ended is never shown beside the counts from before its end.
    const rescoring = await this.runs.findById(jobId).lean();
    const [scored, current] = await Promise.all([
      this.applicants.countDocuments(scoredOf(jobId)),
      this.applicants.countDocuments({
        jobId,
        'evaluationBasis.key': keyOf(terms, this.model.nameFor(terms)),
      }),
    ]);
    return { data: { scored, outdated: Math.max(0, scored - current), rescoring } };
  }

  @Handles(rescore)
  async rescore(request: RequestOf<typeof rescore>): Promise<ReplyOf<typeof rescore>> {
    const { _id: jobId } = await this.jobs.own(request.params.id);
    const [runId, total] = [newId(), await this.applicants.countDocuments(scoredOf(jobId))];
    await this.transactions.run(async () => {
      await this.runs.updateOne({ _id: jobId }, { runId, done: 0, total }, { upsert: true });
      await withContext({ skipsWorkflows: !request.query.runWorkflows }, () =>
        this.tasks.schedule(rescoreBatch, { jobId, runId }),
      );
      await this.outbox.add(events.rescoringAdvanced, { jobId }, 0);
    });
    return this.freshness(request);
  }

  @Performs(rescoreBatch)
  async rescoreBatch({ payload, attempt, finish }: Task<typeof rescoreBatch>): Promise<void> {
    const { jobId, runId, cursor } = payload;
    if (!(await this.runs.exists({ _id: jobId, runId }))) return;
    const terms = await this.scores.termsFor(jobId);
    const { data: batch, page } = await findPage(
      this.applicants,
      { limit: this.model.nameFor(terms) ? 1 : BATCH_SIZE, cursor },
      {
        filter: { ...scoredOf(jobId), facets: facet.job(jobId) },
        hint: listIndex('createdAt', { facets: 1 }),
        order: { field: 'createdAt', direction: 1 },
        select: 'createdAt resume personalInfo file.key evaluationBasis.key',
        present: (applicant) => applicant,
        countLimit: 1,
      },
    );

    const currentKey = keyOf(terms, this.model.nameFor(terms));
    for (const { _id, file, evaluationBasis, ...submitted } of attempt > MAX_ATTEMPTS ? [] : batch) {
      // A ruling that is still current is not paid for again. Thresholds and knock-outs may have changed.
      const outcome =
        evaluationBasis?.key === currentKey ? undefined : await this.model.judge(submitted, terms);
      await this.transactions.run(async () => {
        const applicant = await this.applicants.findOne({ _id, 'file.key': file?.key });
        if (applicant) await this.scores.settle(applicant, terms, { trigger: 're-rating' }, outcome);
      });
    }

    await finish(async () => {
      const run = await this.runs.findOne({ _id: jobId, runId });
      if (!run) return;
      if (page.nextCursor) {
        await run.set({ done: Math.min(run.total, run.done + batch.length) }).save();
        await this.tasks.schedule(rescoreBatch, { jobId, runId, cursor: page.nextCursor });
      } else await this.runs.deleteOne({ _id: jobId });
      await this.outbox.add(events.rescoringAdvanced, { jobId }, run.done);
    });
  }
}
