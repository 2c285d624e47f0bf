import { calls, events } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { deletedCollection, type DeletedRecord } from '../applicant/deleted';
import { IMPORT_INDEX, listIndex } from '../applicant/indexes';
import { facet } from '../listing/facets';
import { labelCollection, type LabelRecord } from '../listing/labels';
import { noteCollection, type NoteRecord } from '../notes/note';
import { Eraser, ERASURE_BATCH } from '../privacy/eraser';
import { activityCollection, type ActivityRecord } from '../timeline/activity';
import { stagePrefixOf } from './destinations';
import { importCollection, readImported, undoImport, type ImportRecord } from './import';

type Imported = Pick<ApplicantRecord, '_id' | 'imported' | 'history' | 'rulings'>;

/** Erases an import's applicants a batch at a time, and then the jobs and stages that are left empty. */
@Injectable()
export class Undoing {
  constructor(
    @InjectModel(importCollection.name) private readonly imports: Model<ImportRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(deletedCollection.name) private readonly deleted: Model<DeletedRecord>,
    @InjectModel(noteCollection.name) private readonly notes: Model<NoteRecord>,
    @InjectModel(activityCollection.name) private readonly activity: Model<ActivityRecord>,
    @InjectModel(labelCollection.name) private readonly labels: Model<LabelRecord>,
    private readonly eraser: Eraser,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Performs(undoImport)
  async undo({ payload: { importId, after }, finish }: Task<typeof undoImport>): Promise<void> {
    const undoing = { _id: importId, state: 'undoing' } as const;
    const record = await this.imports.findOne(undoing).lean();
    if (!record) return;
    const ids = await this.nextIds(importId, after);
    if (ids.length === 0) for (const jobId of record.jobIds) await this.takeBackJob(record, jobId);
    const keepsWork = ids.length > 0 && !record.undo?.includeWorkedOn;
    const inTouch = keepsWork ? await this.rpc.ask(calls.notifications.inTouch, { applicantIds: ids }) : [];

    await finish(async () => {
      await this.outbox.add(events.importAdvanced, {}, 0);
      if (ids.length === 0) {
        await this.imports.updateOne(undoing, { state: 'undone' });
        // For those who stay, if the import was stopped before their resumes had their turn.
        return this.tasks.schedule(readImported, { importId });
      }
      const kept = keepsWork ? await this.workedOn(ids, inTouch) : new Set<string>();
      const going = ids.filter((id) => !kept.has(id));
      const { spared } = await this.eraser.erase(going, 'import-undone');
      await this.imports.updateOne(undoing, {
        $inc: {
          'undo.removed': going.length - spared.length,
          'undo.kept': kept.size,
          'undo.held': spared.length,
        },
      });
      await this.tasks.schedule(undoImport, { importId, after: ids.at(-1) });
    });
  }

  /** With those who have been deleted, and could be restored. */
  private async nextIds(importId: string, after: string): Promise<string[]> {
    const later = { _id: { $gt: after } };
    const present = await this.applicants
      .find({ 'imported.importId': importId, ...later })
      .hint(IMPORT_INDEX)
      .sort({ _id: 1 })
      .limit(ERASURE_BATCH)
      .select('_id')
      .lean();
    const deleted = await this.deleted
      .find({ 'record.imported.importId': importId, ...later })
      .sort({ _id: 1 })
      .limit(ERASURE_BATCH)
      .select('_id')
      .lean();
    return [...present, ...deleted]
      .map(({ _id }) => _id)
      .sort()
      .slice(0, ERASURE_BATCH);
  }

  /** Moved, noted, corrected, written to, or with anything else on their timeline. Being scored is no work. */
  private async workedOn(ids: string[], inTouch: string[]): Promise<Set<string>> {
    const theirs = { applicantId: { $in: ids } };
    const applicants = await this.applicants
      .find({ _id: { $in: ids } })
      .hint({ _id: 1 })
      .select('imported history rulings')
      .lean<Imported[]>();
    const notes = await this.notes.find(theirs).select('applicantId at editedAt').lean();
    const active = new Set([...inTouch, ...(await this.activity.distinct('applicantId', theirs))]);
    const isWorkedOn = ({ _id, imported, history, rulings }: Imported): boolean => {
      const isLater = (time?: Date | string): boolean =>
        time !== undefined && new Date(time) > (imported?.at ?? 0);
      return (
        active.has(_id) ||
        Boolean(rulings.corrections ?? rulings.overrulings) ||
        history.some(({ at, undone, cause }) => isLater(at) && !undone && cause?.code !== 'stage-removed') ||
        notes.some(({ applicantId, at, editedAt }) => applicantId === _id && isLater(editedAt ?? at))
      );
    };
    return new Set(applicants.filter(isWorkedOn).map(({ _id }) => _id));
  }

  private async takeBackJob({ _id: importId, madeJobIds }: ImportRecord, jobId: string): Promise<void> {
    for (const { _id, name } of await this.labels.find({ kind: 'source', jobId }).lean()) {
      const isUsed = await this.applicants
        .exists({ facets: { $all: [facet.job(jobId), facet.source(name)] } })
        .hint(listIndex('createdAt', { facets: 1 }));
      if (!isUsed) await this.labels.deleteOne({ _id });
    }
    const job = await this.rpc.ask(calls.jobs.findJob, { jobId });
    const occupied = await this.applicants.distinct('stage.id', { jobId });
    await this.rpc.ask(calls.jobs.takeBackImport, {
      jobId,
      removesJob: madeJobIds.includes(jobId) && occupied.length === 0,
      stageIds: (job?.pipeline ?? [])
        .map(({ id }) => id)
        .filter((id) => id.startsWith(stagePrefixOf(importId)) && !occupied.includes(id)),
    });
  }
}
