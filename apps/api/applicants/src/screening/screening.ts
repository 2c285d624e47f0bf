import { calls, events, type Job, type ScoringPolicy } from '@muster/contracts';
import { whyUnreadable } from '@muster/resume/messages';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Performs, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { applicantCollection, type ApplicantDocument, type ApplicantRecord } from '../applicant/applicant';
import { Statuses } from '../applicant/statuses';
import type { ScreenerReply } from './screener-messages';
import { ScreenerPool } from './screener-pool';
import { moveAfterScoring } from './thresholds';

export const screenApplicant = {
  queue: 'screen-applicant',
  payload: z.object({ applicantId: z.string(), fileKey: z.string() }),
  concurrency: 2,
} satisfies TaskKind;

const MAX_ATTEMPTS = 5;
const GAVE_UP: ScreenerReply = {
  error: whyUnreadable('failed'),
};

/** Reads and scores each submission, and applies the company's thresholds. */
@Injectable()
export class Screening {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly screeners: ScreenerPool,
    private readonly statuses: Statuses,
    private readonly files: FileStore,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Performs(screenApplicant)
  async screen({
    payload: { applicantId, fileKey },
    attempt,
    finish,
  }: Task<typeof screenApplicant>): Promise<void> {
    // A later submission brings its own task.
    const stillCurrent = { _id: applicantId, 'file.key': fileKey };
    const pending = await this.applicants.findOne(stillCurrent).select('jobId').lean();
    if (!pending) return;

    const [owned, { settings: policy }] = await Promise.all([
      this.rpc.ask(calls.jobs.findJob, { jobId: pending.jobId }),
      this.rpc.ask(calls.auth.currentCompany, {}),
    ]);
    const job = found(owned, 'JOB_NOT_FOUND');
    const reply =
      attempt > MAX_ATTEMPTS
        ? GAVE_UP
        : await this.screeners.screen({
            file: await this.files.read(fileKey),
            job,
            weights: policy.criteriaWeights,
          });

    await finish(async () => {
      const applicant = await this.applicants.findOne(stillCurrent);
      if (applicant) await this.record(applicant, reply, job, policy);
    });
  }

  private async record(
    applicant: ApplicantDocument,
    reply: ScreenerReply,
    job: Job,
    policy: ScoringPolicy,
  ): Promise<void> {
    if ('evaluation' in reply) {
      const { resume, evaluation, methodVersion } = reply;
      applicant.set({
        parseStatus: { status: 'completed' },
        resume,
        evaluation,
        evaluationBasis: {
          methodVersion,
          jobVersion: job.version,
          weights: policy.criteriaWeights,
          at: new Date(),
        },
        score: evaluation.overallScore.value,
      });
    } else {
      applicant.set({ parseStatus: { status: 'failed', ...reply } });
    }

    const untouched = applicant.status === 'new' && !applicant.history.at(-1)?.by;
    if (untouched) await this.statuses.move(applicant, moveAfterScoring(applicant.evaluation, policy));
    else await applicant.set({ version: applicant.version + 1 }).save();

    await this.outbox.add(
      events.applicantEvaluated,
      { applicantId: applicant._id, jobId: job._id },
      applicant.version,
    );
  }
}
