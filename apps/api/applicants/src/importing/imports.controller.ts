import {
  api,
  calls,
  events,
  type AuditAction,
  type Device,
  type Import,
  type ImportChoices,
  type ImportRow,
  type Member,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { wordImport } from '@muster/importing';
import { findPage, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles, Rpc } from '@muster/server/rpc';
import { found, readersLanguage, Refusal, refusalAt, withContext } from '@muster/server/runtime';
import { DownloadLinks } from '@muster/server/storage';
import { Tasks } from '@muster/server/tasks';
import { DAY_MS } from '@muster/time';
import type { Unworded } from '@muster/wording';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Applicants } from '../applicant/applicants';
import {
  checkImport,
  draftCollection,
  dropUpload,
  forgetRefused,
  importCollection,
  NO_COUNTS,
  runImport,
  undoImport,
  type DraftRecord,
  type ImportRecord,
} from './import';
import { Problems } from './problems';
import { expireImport } from './tidying';

const { upload, list, get, choose, start, undo, discard } = api.imports;

const PREVIEW_KEPT_MS = DAY_MS;

const worded = <T>(value: Unworded<T>): T => wordImport<T>(value, readersLanguage());

const rowOf = ({
  _id,
  fileName,
  state,
  error,
  by,
  createdAt,
  rows,
  processed,
  counts,
  undo,
}: ImportRecord): ImportRow => ({
  ...{ _id, fileName, state, by, rows, processed, counts },
  error: error && worded<string>(error),
  createdAt: createdAt.toISOString(),
  undo: undo && { ...undo, at: undo.at.toISOString() },
});

@Controller()
export class ImportsController {
  constructor(
    @InjectModel(importCollection.name) private readonly imports: Model<ImportRecord>,
    @InjectModel(draftCollection.name) private readonly drafts: Model<DraftRecord>,
    private readonly applicants: Applicants,
    private readonly problems: Problems,
    private readonly links: DownloadLinks,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Handles(upload)
  async upload({
    body: { choices },
    file,
    caller,
  }: RequestOf<typeof upload>): Promise<ReplyOf<typeof upload>> {
    await this.requireJobs(choices, 'choices.');
    const by = await this.applicants.signatureOf(caller);
    const importId = await this.change(async () => {
      const { _id } = await this.imports.create({
        ...{ rows: 0, processed: 0, counts: NO_COUNTS, resumesWaiting: 0 },
        fileName: file.name,
        state: 'checking',
        by,
        language: readersLanguage(),
        createdAt: new Date(),
      });
      await this.drafts.create({ _id, file, choices, revision: 0 });
      await this.tasks.schedule(checkImport, { importId: _id, revision: 0 });
      await this.tasks.schedule(expireImport, { importId: _id }, new Date(Date.now() + PREVIEW_KEPT_MS));
      return _id;
    });
    return this.whole(importId);
  }

  @Handles(list)
  list({ query }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    const order = { field: 'createdAt', direction: -1 } as const;
    return findPage(this.imports, query, {
      filter: {},
      order,
      present: rowOf,
      select: '-jobIds -madeJobIds',
    });
  }

  @Handles(get)
  get({ params }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    return this.whole(params.importId);
  }

  @Handles(choose)
  async choose({
    params: { importId },
    body: choices,
  }: RequestOf<typeof choose>): Promise<ReplyOf<typeof choose>> {
    await this.requireJobs(choices);
    await this.change(async () => {
      const { startedAt, state } = await this.own(importId);
      if (startedAt || state === 'failed')
        throw new Refusal(startedAt ? 'IMPORT_STARTED' : 'IMPORT_NOT_READY');
      const { revision } = found(
        await this.drafts
          .findOneAndUpdate(
            { _id: importId },
            { choices, $inc: { revision: 1 } },
            { returnDocument: 'after' },
          )
          .select('revision')
          .lean(),
        'IMPORT_NOT_FOUND',
      );
      await this.imports.updateOne({ _id: importId }, { state: 'checking' });
      await this.tasks.schedule(checkImport, { importId, revision });
    });
    return this.whole(importId);
  }

  /** Asked again, it answers with the import as it stands. */
  @Handles(start)
  async start({
    params: { importId },
    caller,
    device,
  }: RequestOf<typeof start>): Promise<ReplyOf<typeof start>> {
    const by = await this.applicants.signatureOf(caller);
    const isDue = async (): Promise<boolean> => {
      const { state, startedAt } = await this.own(importId);
      if (startedAt) return false;
      const draft = await this.drafts.findById(importId).select('preview.questions').lean();
      if (state !== 'ready' || draft?.preview?.questions.length !== 0) throw new Refusal('IMPORT_NOT_READY');
      await this.requireTurn(importId);
      return true;
    };
    await this.audited('import.started', { importId, caller, device }, isDue, async () => {
      await this.imports.updateOne({ _id: importId }, { state: 'importing', startedAt: new Date(), by });
      await this.drafts.updateOne({ _id: importId }, { $unset: { preview: true } });
      await this.tasks.schedule(runImport, { importId });
    });
    return this.whole(importId);
  }

  @Handles(undo)
  async undo({
    params: { importId },
    body: { includeWorkedOn },
    caller,
    device,
  }: RequestOf<typeof undo>): Promise<ReplyOf<typeof undo>> {
    const by = await this.applicants.signatureOf(caller);
    const isDue = async (): Promise<boolean> => {
      const { state, startedAt, undo: earlier } = await this.own(importId);
      if (!startedAt) throw new Refusal('IMPORT_NOT_STARTED');
      if (state === 'undoing' || (earlier && earlier.kept + earlier.held === 0)) return false;
      await this.requireTurn(importId);
      return true;
    };
    await this.audited('import.undone', { importId, caller, device }, isDue, async () => {
      const removed = (await this.own(importId)).undo?.removed ?? 0;
      await this.imports.updateOne(
        { _id: importId },
        { state: 'undoing', undo: { by, at: new Date(), includeWorkedOn, removed, kept: 0, held: 0 } },
      );
      for (const kind of [undoImport, dropUpload, forgetRefused])
        await this.tasks.schedule(kind, { importId });
    });
    return this.whole(importId);
  }

  @Handles(discard)
  async discard({ params: { importId } }: RequestOf<typeof discard>): Promise<ReplyOf<typeof discard>> {
    await this.change(async () => {
      if ((await this.own(importId)).startedAt) throw new Refusal('IMPORT_STARTED');
      await this.imports.deleteOne({ _id: importId });
      await this.tasks.schedule(dropUpload, { importId });
    });
    return { message: 'The import was dropped, with its file' };
  }

  private async own(importId: string): Promise<ImportRecord> {
    return found(await this.imports.findById(importId).lean(), 'IMPORT_NOT_FOUND');
  }

  /** What follows from a change is of the origin `import`, and sets off no workflow. */
  private change<T>(work: () => Promise<T>): Promise<T> {
    return withContext({ origin: 'import', skipsWorkflows: true }, () =>
      this.transactions.run(async () => {
        await this.outbox.add(events.importAdvanced, {}, 0);
        return work();
      }),
    );
  }

  /** The log is another service's, so it is written first: nothing happens unrecorded. */
  private async audited(
    action: AuditAction,
    { importId, caller, device }: { importId: string; caller: Member; device: Device },
    isDue: () => Promise<boolean>,
    work: () => Promise<void>,
  ): Promise<void> {
    if (!(await isDue())) return;
    const { fileName, rows } = await this.own(importId);
    await this.rpc.ask(calls.auth.recordAct, {
      action,
      userId: caller.userId,
      address: device.address,
      subject: rows > 1 ? fileName : importId,
    });
    await this.change(async () => {
      await this.transactions.takeTurn('imports');
      if (await isDue()) await work();
    });
  }

  /** Two at once could each make the same job. */
  private async requireTurn(importId: string): Promise<void> {
    if (await this.imports.exists({ _id: { $ne: importId }, state: { $in: ['importing', 'undoing'] } }))
      throw new Refusal('IMPORT_BUSY');
  }

  /** An id that names no job would otherwise become a job's title. */
  private async requireJobs({ jobs }: ImportChoices, path = ''): Promise<void> {
    const isId = ({ job }: { job: string }): boolean => /^[0-9a-f]{24}$/.test(job);
    if (!jobs.some(isId)) return;
    const known = new Set((await this.rpc.ask(calls.jobs.outlines, {})).jobs.map(({ _id }) => _id));
    const index = jobs.findIndex((choice) => isId(choice) && !known.has(choice.job));
    if (index >= 0) throw refusalAt(`${path}jobs.${index}.job`, 'There is no job with this id');
  }

  private async whole(importId: string): Promise<{ data: Import }> {
    const record = await this.own(importId);
    const draft =
      record.startedAt || record.state === 'failed' ? null : await this.drafts.findById(importId).lean();
    const { first, file } = await this.problems.of(importId);
    return {
      data: {
        ...rowOf(record),
        choices: draft?.choices,
        preview: worded<Import['preview']>(draft?.preview),
        problems: worded<Import['problems']>(first),
        refusedRows: file && { ...file, fileName: file.name, url: this.links.to(file) },
        resumesWaiting: record.resumesWaiting,
      },
    };
  }
}
