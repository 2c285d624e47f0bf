import { events, type StoredFile } from '@muster/contracts';
import { acrossCompanies, newId } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { markCollection, type MarkRecord } from '../analytics/marks';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { candidateCollection, type CandidateRecord } from '../applying/candidate';
import { jobCountsCollection, type JobCountsRecord } from '../counts/counts';
import { labelCollection, labelOf, type LabelRecord } from '../listing/labels';
import { noteCollection, type NoteRecord } from '../notes/note';
import { applicantOf, notesOf, type Occasion } from './records';
import type { NewRow } from './triage';

/** Writes a batch of applicants with all that follows from them, in place of the events that would mail, ring and report. */
@Injectable()
export class ImportWriter {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    @InjectModel(noteCollection.name) private readonly notes: Model<NoteRecord>,
    @InjectModel(labelCollection.name) private readonly labels: Model<LabelRecord>,
    @InjectModel(jobCountsCollection.name) private readonly counts: Model<JobCountsRecord>,
    @InjectModel(markCollection.name) private readonly marks: Model<MarkRecord>,
    private readonly outbox: Outbox,
  ) {}

  /** `files` are by row number. Call it in a transaction. */
  async write(rows: NewRow[], files: Map<number, StoredFile>, occasion: Occasion): Promise<void> {
    if (rows.length === 0) return;
    const { companyId } = occasion.record;
    const newcomers = new Map<string, string>();
    const made = rows.map((row) => {
      const { email } = row.applicant.personalInfo;
      const candidateId = row.candidate?._id ?? newcomers.get(email) ?? newId();
      if (email) newcomers.set(email, candidateId);
      const record = applicantOf(row, candidateId, files.get(row.number), occasion);
      return { record, notes: notesOf(row, record, occasion) };
    });
    const records = made.map(({ record }) => record);

    await this.count(records, companyId);
    await this.label(records, companyId);
    await acrossCompanies(() =>
      this.candidates.bulkWrite(
        records.map(({ candidateId: _id, personalInfo: { email }, createdAt }) => ({
          updateOne: {
            filter: { _id },
            update: { $setOnInsert: { companyId, email }, $max: { lastAppliedAt: createdAt } },
            upsert: true,
          },
        })),
      ),
    );
    await this.applicants.insertMany(records, { lean: true });
    await this.notes.insertMany(
      made.flatMap(({ notes }) => notes),
      { lean: true },
    );
    await this.marks.insertMany(
      records.map(({ _id: applicantId }) => ({ _id: newId(), companyId, applicantId })),
      { lean: true },
    );
  }

  /** Hires are counted from an event, which the jobs service needs for its own list of them. */
  private async count(records: ApplicantRecord[], companyId: string): Promise<void> {
    const byJob = new Map<string, Record<string, number>>();
    for (const { _id: applicantId, jobId, status, stage, version } of records) {
      if (status === 'hired') {
        const move = { from: null, to: status, fromStage: null, toStage: stage.id, cause: 'imported' };
        await this.outbox.add(events.applicantMoved, { applicantId, jobId, ...move }, version);
        continue;
      }
      const tally = byJob.get(jobId) ?? { version: 1 };
      for (const key of [`byStatus.${status}`, `byStage.${stage.id}`]) tally[key] = (tally[key] ?? 0) + 1;
      byJob.set(jobId, tally);
    }
    const updates = [...byJob].map(([_id, $inc]) => ({
      updateOne: { filter: { _id, companyId }, update: { $inc }, upsert: true },
    }));
    if (updates.length > 0) await acrossCompanies(() => this.counts.bulkWrite(updates));
  }

  private async label(records: ApplicantRecord[], companyId: string): Promise<void> {
    const labels = new Map(
      records
        .flatMap(({ tags, source, jobId }) => [
          labelOf('source', source.platform, jobId),
          ...tags.map((tag) => labelOf('tag', tag, jobId)),
        ])
        .map((label) => [label._id, { ...label, companyId }]),
    );
    for (const { _id } of await this.labels
      .find({ _id: { $in: [...labels.keys()] } })
      .hint({ _id: 1 })
      .select('_id')
      .lean())
      labels.delete(_id);
    await this.labels.insertMany([...labels.values()], { lean: true });
  }
}
