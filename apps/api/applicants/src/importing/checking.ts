import { events } from '@muster/contracts';
import { FileFault } from '@muster/importing';
import { Outbox } from '@muster/server/events';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Policies } from '../privacy/policies';
import {
  checkImport,
  draftCollection,
  dropUpload,
  importCollection,
  MAX_ATTEMPTS,
  type DraftRecord,
  type ImportRecord,
} from './import';
import { PreviewBuilder } from './preview';
import { Triage } from './triage';
import { inBatches, UploadedFiles } from './uploaded-files';

type Checked = { rows: number } & Pick<DraftRecord, 'preview'>;

/** Goes through an uploaded file as the import would, and stores nothing but the preview. */
@Injectable()
export class Checking {
  constructor(
    @InjectModel(importCollection.name) private readonly imports: Model<ImportRecord>,
    @InjectModel(draftCollection.name) private readonly drafts: Model<DraftRecord>,
    private readonly uploaded: UploadedFiles,
    private readonly triage: Triage,
    private readonly policies: Policies,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  @Performs(checkImport)
  async check({ payload: { importId, revision }, attempt, finish }: Task<typeof checkImport>): Promise<void> {
    const [waiting, current] = [{ _id: importId, state: 'checking' } as const, { _id: importId, revision }];
    const record = await this.imports.findOne(waiting).lean();
    const draft = await this.drafts.findOne(current).lean();
    if (!record || !draft) return;
    const outcome =
      attempt > MAX_ATTEMPTS
        ? new FileFault('failed')
        : await this.previewOf(record, draft).catch((error: unknown) =>
            error instanceof FileFault ? error : Promise.reject(error),
          );
    if (!outcome) return;

    await finish(async () => {
      const hasFailed = outcome instanceof FileFault;
      const { matchedCount } = await this.drafts.updateOne(
        current,
        hasFailed ? { $inc: { revision: 1 } } : { preview: outcome.preview },
      );
      if (!matchedCount) return;
      await this.imports.updateOne(
        waiting,
        hasFailed ? { state: 'failed', error: outcome.words } : { state: 'ready', rows: outcome.rows },
      );
      if (hasFailed) await this.tasks.schedule(dropUpload, { importId });
      await this.outbox.add(events.importAdvanced, {}, 0);
    });
  }

  /** Undefined once the choices have changed. */
  private previewOf(record: ImportRecord, draft: DraftRecord): Promise<Checked | undefined> {
    return this.uploaded.read(record, draft, async (reading, destinations) => {
      const preview = new PreviewBuilder(reading, destinations, await this.policies.cutoff());
      const seen = new Map<string, number>();
      for await (const rows of inBatches(reading.read())) {
        if (!(await this.drafts.exists({ _id: draft._id, revision: draft.revision }))) return undefined;
        preview.add(rows, await this.triage.of(rows, record._id, destinations, seen));
        if (preview.isOverrun) break;
      }
      return { rows: reading.rows, preview: preview.build(draft.choices) };
    });
  }
}
