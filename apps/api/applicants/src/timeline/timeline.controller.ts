import { api, type Caller, type ReplyOf, type RequestOf, type TimelineEntry } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { noteCollection, presentNote, readableBy, type NoteRecord } from '../notes/note';
import type { Basis } from '../scoring/basis';
import { evaluationCollection } from '../scoring/earlier-evaluations';
import { activityCollection, type ActivityRecord } from './activity';
import { cursorAt, isOlder, newestFirst, olderThan, placeOf, type Place } from './order';
import { activityFor } from './visibility';

const { timeline } = api.records;

const SCORE = 'evaluation.overallScore.value';

interface Scoring {
  applicantId: string;
  evaluation?: ApplicantRecord['evaluation'];
  basis?: Basis;
}

interface Window {
  after?: Place;
  limit: number;
}

/** What one source has within a window, and how much it has in all. */
interface Part {
  entries: TimelineEntry[];
  total: number;
}

async function partOf<T extends { _id: string; at: Date }>(
  model: Model<T>,
  filter: QueryFilter<T>,
  { after, limit }: Window,
  prefix: string,
  present: (record: T, place: Place) => TimelineEntry,
): Promise<Part> {
  const remaining = after ? ({ $and: [filter, olderThan(after, prefix)] } as QueryFilter<T>) : filter;
  const [records, total] = await Promise.all([
    model.find(remaining).sort({ at: -1, _id: -1 }).limit(limit).lean<T[]>(),
    model.countDocuments(filter),
  ]);
  const entries = records.map((record) =>
    present(record, { id: `${prefix}${record._id}`, at: record.at.toISOString() }),
  );
  return { entries, total };
}

@Controller()
export class TimelineController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(evaluationCollection.name) private readonly earlierScores: Model<Scoring>,
    @InjectModel(noteCollection.name) private readonly notes: Model<NoteRecord>,
    @InjectModel(activityCollection.name) private readonly activity: Model<ActivityRecord>,
  ) {}

  @Handles(timeline)
  async list({ params, query, caller }: RequestOf<typeof timeline>): Promise<ReplyOf<typeof timeline>> {
    const { limit, cursor } = query;
    const applicantId = params.id;
    const window = { after: cursor ? placeOf(cursor) : undefined, limit: limit + 1 };
    const applicant = found(
      await this.applicants
        .findById(applicantId)
        .select(`candidateId mergedInto history evaluationBasis ${SCORE}`)
        .lean(),
      'APPLICANT_NOT_FOUND',
    );
    const parts = await Promise.all([
      this.movesAndScores(applicant, window),
      this.notesOnPerson(applicant, caller, window),
      partOf(
        this.activity,
        { applicantId, ...activityFor(caller) },
        window,
        'activity-',
        (record, place) => ({
          ...record,
          ...place,
          type: 'activity',
        }),
      ),
    ]);
    const entries = parts.flatMap((part) => part.entries).sort(newestFirst);
    const last = entries.length > limit ? entries[limit - 1] : undefined;
    return {
      data: entries.slice(0, limit),
      page: {
        total: parts.reduce((sum, { total }) => sum + total, 0),
        totalIsExact: true,
        nextCursor: last ? cursorAt(last) : null,
      },
    };
  }

  /** Notes stay with the application that they were written on, so that undoing a merge parts them again. */
  private async notesOnPerson(
    applicant: ApplicantRecord,
    { role, userId }: Caller,
    window: Window,
  ): Promise<Part> {
    const person = applicant.mergedInto ?? applicant.candidateId;
    const others =
      role === 'interviewer'
        ? []
        : await this.applicants
            .find({ $or: [{ candidateId: person }, { mergedInto: person }], _id: { $ne: applicant._id } })
            .select('jobTitle')
            .lean();
    const filter = {
      applicantId: { $in: [applicant, ...others].map(({ _id }) => _id) },
      ...readableBy(userId),
    };
    return partOf(this.notes, filter, window, 'note-', (note, place) => ({
      ...place,
      type: 'note',
      by: note.by,
      note: presentNote(note),
      otherJob: others.find(({ _id }) => _id === note.applicantId)?.jobTitle,
    }));
  }

  private async movesAndScores(applicant: ApplicantRecord, { after }: Window): Promise<Part> {
    const { _id: applicantId, history, evaluation, evaluationBasis } = applicant;
    const earlier = await this.earlierScores.find({ applicantId }).select(`basis ${SCORE}`).lean();
    // The current score may have become an earlier one between the two reads.
    const scorings = [
      { evaluation, basis: evaluationBasis },
      ...earlier.filter(({ basis }) => basis?.at !== evaluationBasis?.at),
    ];
    const entries = [
      ...history.map((move, index): TimelineEntry => {
        const id = `move-${String(index).padStart(6, '0')}`;
        return { type: 'move', id, at: move.at, by: move.addedBy ?? move.by, move };
      }),
      ...scorings.flatMap(({ evaluation, basis }): TimelineEntry[] => {
        if (!evaluation || !basis) return [];
        const { at, by = null, trigger } = basis;
        // Its id sorts before that of the move which it causes in the same millisecond.
        return [
          { type: 'score', id: `evaluation-${at}`, at, by, trigger, score: evaluation.overallScore.value },
        ];
      }),
    ];
    return { entries: entries.filter((entry) => !after || isOlder(entry, after)), total: entries.length };
  }
}
