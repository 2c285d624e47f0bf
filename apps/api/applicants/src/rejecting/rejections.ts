import {
  STANDARD_REJECTION_REASONS,
  UNDO_SECONDS,
  type RejectionReason,
  type RejectionSettings,
} from '@muster/contracts';
import { newId } from '@muster/server/database';
import { currentCompanyId, found } from '@muster/server/runtime';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { listIndex } from '../applicant/indexes';
import { Statuses } from '../applicant/statuses';
import { facet } from '../listing/facets';
import { releaseRejections } from './release';
import { rejectionSettingsCollection, type SettingsRecord } from './settings';

const BATCH_SIZE = 25;

/** The company's reasons, and the wait between a rejection and its outward effects. */
@Injectable()
export class Rejections {
  constructor(
    @InjectModel(rejectionSettingsCollection.name) private readonly records: Model<SettingsRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly statuses: Statuses,
    private readonly tasks: Tasks,
  ) {}

  async settings(): Promise<RejectionSettings> {
    const saved = await this.records.findById(currentCompanyId()).lean();
    return {
      reasons: saved?.reasons ?? [...STANDARD_REJECTION_REASONS],
      undoSeconds: saved?.undoSeconds ?? UNDO_SECONDS.standard,
      confirmAutomatic: saved?.confirmAutomatic ?? true,
    };
  }

  async saveSettings(changes: Partial<RejectionSettings>): Promise<void> {
    await this.records.updateOne({ _id: currentCompanyId() }, changes, { upsert: true });
  }

  async reasonNamed(id?: string): Promise<RejectionReason | undefined> {
    if (!id) return undefined;
    return found(
      (await this.settings()).reasons.find((reason) => reason.id === id),
      'REASON_NOT_FOUND',
    );
  }

  async endOfUndo(): Promise<Date> {
    return new Date(Date.now() + (await this.settings()).undoSeconds * 1000);
  }

  /** For one rejection, whose release is then owed. Call it in a transaction. */
  async newHold(): Promise<NonNullable<ApplicantRecord['hold']>> {
    const hold = { actionId: newId(), until: await this.endOfUndo() };
    await this.releaseAt(hold.actionId, hold.until);
    return hold;
  }

  /** Call it in a transaction. */
  releaseAt(actionId: string, time: Date): Promise<void> {
    return this.tasks.schedule(releaseRejections, { actionId }, time);
  }

  @Performs(releaseRejections)
  release({ payload, finish }: Task<typeof releaseRejections>): Promise<void> {
    return finish(async () => {
      const held = await this.applicants
        .find({ facets: facet.heldBy(payload.actionId) })
        .hint(listIndex('createdAt', { facets: 1 }))
        .limit(BATCH_SIZE);
      for (const applicant of held) await this.statuses.release(applicant);
      if (held.length === BATCH_SIZE) await this.tasks.schedule(releaseRejections, payload);
    });
  }
}
