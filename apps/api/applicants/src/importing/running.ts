import { calls, events, type Stage } from '@muster/contracts';
import { FileFault, type Reading, type ReadRow } from '@muster/importing';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { MINUTE_MS } from '@muster/time';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { PRIVACY_TURN } from '../privacy/policies';
import { Rejections } from '../rejecting/rejections';
import type { Destination, Destinations } from './destinations';
import {
  draftCollection,
  dropUpload,
  importCollection,
  MAX_ATTEMPTS,
  readImported,
  runImport,
  type DraftRecord,
  type ImportRecord,
} from './import';
import { Problems } from './problems';
import { ImportedResumes } from './resumes';
import { Triage, type NewRow } from './triage';
import { inBatches, UploadedFiles } from './uploaded-files';
import { ImportWriter } from './writer';

/** After this long an import goes to the back of the queue, so that another company's gets its turn. */
const TURN_MS = 3 * MINUTE_MS;

interface Run {
  record: ImportRecord;
  reading: Reading;
  destinations: Destinations;
  /** The jobs, and the stages of jobs, that the jobs service has been asked for. */
  prepared: Set<string>;
}

/** A batch's applicants and the count of rows done share a transaction, so a crash neither repeats nor skips a row. */
@Injectable()
export class Running implements OnModuleDestroy {
  private isStopping = false;

  constructor(
    @InjectModel(importCollection.name) private readonly imports: Model<ImportRecord>,
    @InjectModel(draftCollection.name) private readonly drafts: Model<DraftRecord>,
    private readonly uploaded: UploadedFiles,
    private readonly triage: Triage,
    private readonly writer: ImportWriter,
    private readonly resumes: ImportedResumes,
    private readonly problems: Problems,
    private readonly rejections: Rejections,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  onModuleDestroy(): void {
    this.isStopping = true;
  }

  @Performs(runImport)
  async run({ payload, attempt, finish }: Task<typeof runImport>): Promise<void> {
    const running = { _id: payload.importId, state: 'importing' } as const;
    const record = await this.imports.findOne(running).lean();
    const draft = await this.drafts.findById(payload.importId).lean();
    if (!record) return;
    const outcome =
      attempt > MAX_ATTEMPTS || !draft
        ? new FileFault('failed')
        : await this.uploaded
            .read(record, draft, (reading, destinations) =>
              this.advance({ record, reading, destinations, prepared: new Set() }),
            )
            .catch((error: unknown) => (error instanceof FileFault ? error : Promise.reject(error)));

    await finish(async () => {
      if (outcome === 'unfinished') return this.tasks.schedule(runImport, payload);
      const ending = outcome === 'done' ? { state: 'done' } : { state: 'failed', error: outcome.words };
      if (!(await this.imports.updateOne(running, ending)).matchedCount) return;
      await this.tasks.schedule(dropUpload, payload);
      await this.tasks.schedule(readImported, payload);
      await this.problems.conclude(record._id);
      await this.outbox.add(events.importAdvanced, {}, 0);
    });
  }

  private async advance(run: Run): Promise<'done' | 'unfinished'> {
    const endOfTurn = Date.now() + TURN_MS;
    let { processed } = run.record;
    for await (const rows of inBatches(run.reading.read(processed))) {
      if (this.isStopping || Date.now() > endOfTurn || !(await this.take(rows, processed, run)))
        return 'unfinished';
      processed += rows.length;
    }
    return 'done';
  }

  /** False if another attempt took the batch, or the import is being undone. */
  private async take(rows: ReadRow[], processed: number, run: Run): Promise<boolean> {
    const { record, destinations, reading } = run;
    const place = { _id: record._id, state: 'importing', processed } as const;
    // Jobs and files are made outside the transaction, for the rows that look new before it.
    const likely = (await this.triage.of(rows, record._id, destinations)).fresh;
    if (!(await this.prepareJobs(likely, run))) return false;
    const files = await this.resumes.store(record._id, processed, likely);
    const { reasons } = await this.rejections.settings();
    const expected = new Set(likely.map(({ number }) => number));

    const added = await this.transactions.run(async () => {
      if (!(await this.imports.exists(place))) return undefined;
      await this.transactions.takeTurn(PRIVACY_TURN);
      const { fresh, refused, known } = await this.triage.of(rows, record._id, destinations);
      // Someone was deleted just now, so their job and file are not ready.
      if (fresh.some(({ number }) => !expected.has(number))) return undefined;
      await this.writer.write(fresh, files, { record, destinations, reasons, now: new Date() });
      const warned = fresh.filter(({ applicant }) => applicant.warnings.length > 0);
      await this.problems.add(record._id, reading, refused, warned);
      const resumes = fresh.flatMap(({ number }) => files.get(number) ?? []);
      await this.imports.updateOne(place, {
        $inc: {
          processed: rows.length,
          resumesWaiting: resumes.length,
          'counts.added': fresh.length,
          'counts.known': known,
          'counts.refused': refused.length,
          'counts.warned': warned.length,
          'counts.resumes': resumes.length,
        },
      });
      await this.outbox.add(events.importAdvanced, {}, 0);
      return resumes;
    });

    const isAbandoned = !added && (await this.imports.exists({ ...place, state: { $ne: 'importing' } }));
    if (isAbandoned || (added && rows.some((row) => 'resume' in row && row.resume)))
      await this.resumes.dropUnclaimed(record._id, processed, added);
    return added !== undefined;
  }

  private async prepareJobs(rows: NewRow[], { record, destinations, prepared }: Run): Promise<boolean> {
    const wanted = new Map<Destination, Stage[]>();
    for (const { job, applicant } of rows) {
      const stages = [applicant.formerStage, applicant.stage]
        .map((label) => destinations.stageOf(job, label))
        .filter(({ stage, isNew }) => isNew && !prepared.has(job._id + stage.id))
        .map(({ stage }) => stage);
      if (stages.length > 0 || !prepared.has(job._id))
        wanted.set(job, [...(wanted.get(job) ?? []), ...stages]);
      for (const id of ['', ...stages.map((stage) => stage.id)]) prepared.add(job._id + id);
    }
    for (const [job, stages] of wanted) {
      // Noted first, so that an undo finds it whenever the import stops.
      const { matchedCount } = await this.imports.updateOne(
        { _id: record._id, state: 'importing' },
        { $addToSet: { jobIds: job._id, ...(job.isNew && { madeJobIds: job._id }) } },
      );
      if (!matchedCount) return false;
      job.pipeline = (
        await this.rpc.ask(calls.jobs.prepareForImport, { ...job, createdBy: record.by.userId, stages })
      ).pipeline;
    }
    return true;
  }
}
