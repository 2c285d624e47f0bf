import { LIMITS } from '@muster/contracts';
import { whyUnreadable } from '@muster/resume/messages';
import { FileStore } from '@muster/server/storage';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { ModelJudge } from '../scoring/model-judge';
import { Scores } from '../scoring/scores';
import { Uploads } from '../uploading/uploads';
import { judgeWithModel, readResume, readScan } from './queues';
import type { Reading } from './screener-messages';
import { ScreenerPool } from './screener-pool';

type ReadingTask = Task<typeof readResume>;

const MAX_ATTEMPTS = 5;
const GAVE_UP: Reading = { error: whyUnreadable('failed') };

/** A later submission brings its own task. */
const stillCurrent = (applicantId: string, fileKey: string): QueryFilter<ApplicantRecord> => ({
  _id: applicantId,
  'file.key': fileKey,
});

/** Takes each file from its arrival to its first score. */
@Injectable()
export class Screening {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly screeners: ScreenerPool,
    private readonly scores: Scores,
    private readonly model: ModelJudge,
    private readonly uploads: Uploads,
    private readonly files: FileStore,
    private readonly tasks: Tasks,
  ) {}

  @Performs(readResume)
  async read(task: ReadingTask): Promise<void> {
    const reading = await this.attempt(task, false, LIMITS.resumeReadSeconds);
    if ('error' in reading && reading.cause === 'no-text')
      await task.finish(() => this.tasks.schedule(readScan, task.payload));
    else await this.store(task, reading);
  }

  @Performs(readScan)
  async readScan(task: ReadingTask): Promise<void> {
    await this.store(task, await this.attempt(task, true, LIMITS.resumeReadSeconds + LIMITS.ocrSeconds));
  }

  /** Text, scan and score in one go and without the model, so that an import fills no queue that applications share. */
  async readApart(task: ReadingTask): Promise<void> {
    const reading = await this.attempt(task, false, LIMITS.resumeReadSeconds);
    const isScan = 'error' in reading && reading.cause === 'no-text';
    const seconds = LIMITS.resumeReadSeconds + LIMITS.ocrSeconds;
    await this.store(task, isScan ? await this.attempt(task, true, seconds) : reading, false);
  }

  @Performs(judgeWithModel)
  async judge({ payload, attempt, finish }: Task<typeof judgeWithModel>): Promise<void> {
    const current = stillCurrent(payload.applicantId, payload.fileKey);
    const waiting = await this.applicants.findOne(current).select('resume personalInfo').lean();
    if (!waiting) return;
    const terms = await this.scores.termsFor(payload.jobId);
    const outcome =
      attempt > MAX_ATTEMPTS
        ? ({ fallback: 'unavailable' } as const)
        : await this.model.judge(waiting, terms);
    await finish(async () => {
      const applicant = await this.applicants.findOne(current);
      if (applicant) await this.scores.settle(applicant, terms, { trigger: 'application' }, outcome);
    });
  }

  private async attempt({ payload, attempt }: ReadingTask, ocr: boolean, seconds: number): Promise<Reading> {
    if (attempt > MAX_ATTEMPTS) return GAVE_UP;
    return this.screeners.read(await this.files.read(payload.fileKey), { ocr, seconds });
  }

  private async store(
    { payload: { jobId, applicantId, fileKey }, finish }: ReadingTask,
    reading: Reading,
    asksModel = true,
  ): Promise<void> {
    const terms = await this.scores.termsFor(jobId);
    const resume = 'error' in reading ? undefined : reading;
    await finish(async () => {
      const applicant = applicantId
        ? await this.applicants.findOne(stillCurrent(applicantId, fileKey))
        : await this.uploads.admit(fileKey, resume, terms.job);
      if (!applicant) return;

      applicant.set(resume ? { resume } : { parseStatus: { status: 'failed', ...reading } });
      if (applicantId && applicant.namedByResume) await this.uploads.identify(applicant);
      if (!resume || !asksModel || !this.model.nameFor(terms))
        return this.scores.settle(applicant, terms, { trigger: 'application' }, {});
      await applicant.save();
      await this.tasks.schedule(judgeWithModel, { jobId, applicantId: applicant._id, fileKey });
    });
  }
}
