import type { SheetChoices } from '@muster/contracts';
import { found, isOutage, Refusal, withContext } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { utcDayAt } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { HydratedDocument, Model } from 'mongoose';
import { applicantCollection, type ApplicantDocument, type ApplicantRecord } from '../applicant/applicant';
import { JobCopies } from '../jobs/job-copies';
import { Rejections } from '../rejecting/rejections';
import { ModelJudge } from '../scoring/model-judge';
import { Scores } from '../scoring/scores';
import {
  advanceBulk,
  bulkCollection,
  finaliseBulk,
  forgetBulk,
  isUndoing,
  type BulkRecord,
  type Change,
} from './bulk-action';
import { SHEET_FIELDS, spreadsheetOf } from './spreadsheet';
import { failureOf, Steps } from './steps';

type BulkDocument = HydratedDocument<BulkRecord>;
type BulkTask = Task<typeof advanceBulk>;
type Work = (applicant: ApplicantDocument, earlier: Change) => Promise<Change | undefined>;

const BATCH_SIZE = 25;
/** After this many, a batch is reported as failed, and the rest go on. */
const MAX_ATTEMPTS = 5;

const remainingOf = (bulk: BulkRecord): Change[] =>
  (isUndoing(bulk) ? bulk.changes : bulk.applicantIds.map((applicantId) => ({ applicantId }))).slice(
    bulk.processed,
  );

/** A batch's changes and its progress share a transaction, so a crash neither repeats nor skips an applicant. */
@Injectable()
export class BulkRunner {
  constructor(
    @InjectModel(bulkCollection.name) private readonly bulks: Model<BulkRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly steps: Steps,
    private readonly scores: Scores,
    private readonly model: ModelJudge,
    private readonly rejections: Rejections,
    private readonly jobs: JobCopies,
    private readonly files: FileStore,
    private readonly tasks: Tasks,
  ) {}

  @Performs(advanceBulk)
  async advance(task: BulkTask): Promise<void> {
    const known = await this.bulks.findById(task.payload.bulkId).lean();
    if (!known) return;
    if (task.attempt > MAX_ATTEMPTS)
      return this.batch(
        task,
        known.order.kind === 'rescore' ? 1 : BATCH_SIZE,
        () => () => Promise.reject(new Refusal('INTERNAL')),
      );
    if (known.order.kind === 'export') return this.export(task, known, known.order);
    if (known.order.kind === 'rescore')
      return withContext({ skipsWorkflows: !known.order.runWorkflows }, () => this.rescoreNext(task, known));

    const jobs = new Map<string, ReturnType<JobCopies['of']>>();
    return this.batch(task, BATCH_SIZE, (bulk) => async (applicant, earlier) => {
      const job = jobs.get(applicant.jobId) ?? this.jobs.of(applicant);
      jobs.set(applicant.jobId, job);
      const { pipeline } = await job;
      if (!isUndoing(bulk)) return this.steps.do(bulk, applicant, pipeline);
      await withContext({ skipsWorkflows: true }, () => this.steps.undo(bulk, earlier, applicant, pipeline));
      return undefined;
    });
  }

  @Performs(finaliseBulk)
  finalise({ payload: { bulkId }, finish }: BulkTask): Promise<void> {
    return finish(async () => {
      const { modifiedCount } = await this.bulks.updateOne({ _id: bulkId, state: 'done' }, { isFinal: true });
      if (modifiedCount) await this.rejections.releaseAt(bulkId, new Date());
    });
  }

  /** An export, and the names among the failures, are kept no longer than they are of use. */
  @Performs(forgetBulk)
  async forget({ payload: { bulkId }, finish }: BulkTask): Promise<void> {
    const bulk = await this.bulks.findById(bulkId).lean();
    if (bulk && (bulk.state === 'running' || bulk.state === 'undoing')) throw new Refusal('UNAVAILABLE');
    if (bulk?.file) await this.files.remove(bulk.file.key);
    await finish(async () => {
      await this.bulks.deleteOne({ _id: bulkId });
      if (bulk?.rejects) await this.rejections.releaseAt(bulkId, new Date());
    });
  }

  private batch(
    { payload, finish }: BulkTask,
    size: number,
    workFor: (bulk: BulkRecord) => Work,
  ): Promise<void> {
    return finish(async () => {
      const bulk = await this.bulks.findById(payload.bulkId);
      if (!bulk) return;
      const [batch, work] = [remainingOf(bulk).slice(0, size), workFor(bulk)];
      const [changes, failures] = [[...bulk.changes], [...bulk.failures]];
      for (const item of batch) {
        const applicant = await this.applicants.findById(item.applicantId);
        try {
          const change = await work(found(applicant, 'APPLICANT_NOT_FOUND'), item);
          if (change) changes.push(change);
          bulk.rejects ||= applicant?.hold?.actionId === bulk._id;
        } catch (error) {
          if (!(error instanceof Refusal) || isOutage(error)) throw error;
          failures.push(failureOf(item.applicantId, applicant, error));
        }
      }
      bulk.set({ changes, failures, processed: bulk.processed + batch.length });
      if (remainingOf(bulk).length > 0) await this.tasks.schedule(advanceBulk, payload);
      else await this.conclude(bulk);
      await bulk.save();
    });
  }

  private async conclude(bulk: BulkDocument): Promise<void> {
    bulk.state = isUndoing(bulk) ? 'undone' : 'done';
    if (!bulk.rejects) return;
    // Those that could not be undone take effect.
    if (isUndoing(bulk)) return this.rejections.releaseAt(bulk._id, new Date());
    bulk.undoUntil = await this.rejections.endOfUndo();
    await this.tasks.schedule(finaliseBulk, { bulkId: bulk._id }, bulk.undoUntil);
  }

  /** One at a time, since a model may be asked, and must not be paid twice for a retry. */
  private async rescoreNext(task: BulkTask, bulk: BulkRecord): Promise<void> {
    const [next] = remainingOf(bulk);
    const seen =
      next &&
      (await this.applicants.findById(next.applicantId).select('jobId file resume personalInfo').lean());
    const terms = seen && (await this.scores.termsFor(seen.jobId));
    const outcome = terms && (await this.model.judge(seen, terms));
    await this.batch(task, 1, () => async (applicant) => {
      if (!terms || !outcome || !applicant.resume)
        throw new Refusal('NOT_SCORED', { message: 'There is no readable resume to score' });
      if (applicant.file?.key !== seen.file?.key) throw new Refusal('APPLICANT_CHANGED');
      await this.scores.settle(applicant, terms, { trigger: 're-rating', by: bulk.by }, outcome);
      return { applicantId: applicant._id };
    });
  }

  private async export({ finish }: BulkTask, bulk: BulkRecord, choices: SheetChoices): Promise<void> {
    const ids = remainingOf(bulk).map(({ applicantId }) => applicantId);
    const records = await this.applicants
      .find({ _id: { $in: ids } })
      .select(SHEET_FIELDS)
      .lean();
    const byId = new Map(records.map((record) => [record._id, record]));
    const rows = ids.flatMap((id) => byId.get(id) ?? []);
    const name = `applicants-${utcDayAt(bulk.createdAt)}`;
    const file = await this.files.put({
      folder: 'exports',
      ...spreadsheetOf(rows, name, bulk.language, choices),
    });
    const gone = ids
      .filter((id) => !byId.has(id))
      .map((id) => failureOf(id, null, new Refusal('APPLICANT_NOT_FOUND')));
    await finish(async () => {
      await this.bulks.updateOne(
        { _id: bulk._id },
        {
          file,
          state: 'done',
          processed: bulk.applicantIds.length,
          changes: rows.map(({ _id }) => ({ applicantId: _id })),
          failures: [...bulk.failures, ...gone],
        },
      );
    });
  }
}
