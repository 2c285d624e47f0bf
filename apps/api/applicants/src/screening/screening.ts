import type { Assessment } from '@muster/matching';
import type { ReadResume } from '@muster/resume';
import { whyUnreadable } from '@muster/resume/messages';
import { FileStore } from '@muster/server/storage';
import { Performs, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import type { Terms } from './basis';
import { Scores } from './scores';
import type { Unreadable } from './screener-messages';
import { ScreenerPool } from './screener-pool';

export const screenApplicant = {
  queue: 'screen-applicant',
  payload: z.object({ applicantId: z.string(), fileKey: z.string() }),
  concurrency: 2,
} satisfies TaskKind;

const MAX_ATTEMPTS = 5;
const GAVE_UP: Unreadable = { error: whyUnreadable('failed') };

/** Reads and scores each submission. */
@Injectable()
export class Screening {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly screeners: ScreenerPool,
    private readonly scores: Scores,
    private readonly files: FileStore,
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

    const terms = await this.scores.termsFor(pending.jobId);
    const result = attempt > MAX_ATTEMPTS ? GAVE_UP : await this.readAndAssess(fileKey, terms);

    await finish(async () => {
      const applicant = await this.applicants.findOne(stillCurrent);
      if (!applicant) return;
      if ('error' in result) applicant.set({ parseStatus: { status: 'failed', ...result } });
      else applicant.set({ parseStatus: { status: 'completed' }, resume: result.resume });
      await this.scores.record(applicant, 'error' in result ? undefined : result.evaluation, terms);
    });
  }

  private async readAndAssess(
    fileKey: string,
    { job, basis }: Terms,
  ): Promise<{ resume: ReadResume; evaluation: Assessment } | Unreadable> {
    const resume = await this.screeners.read(await this.files.read(fileKey));
    if ('error' in resume) return resume;
    const evaluation = await this.screeners.assess(resume, job, basis.weights);
    return 'error' in evaluation ? evaluation : { resume, evaluation };
  }
}
