import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isTestSource, SELECTION_STAGES } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { currentCompanyId, groupBy } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { isAtLeast, progressOf } from '../analytics/progress';
import { UNSCORED, type ApplicantRecord } from '../applicant/applicant';
import { ABSENT, APPLIED, NOWHERE, placeOf, release, type Standing } from './batches';
import { groupOf, UNASKED } from './groups';
import { SelfIdentifications } from './self-identifications';
import { EMPTY_TALLY, medianOf, retally, type Tally } from './tally';

export interface StandingRecord extends CompanyRecord, Standing {
  /** Null once the person has been erased. */
  applicantId: string | null;
  year: number;
  isWaiting: boolean;
}

export const standingCollection = companyCollection<StandingRecord>('fairness_standings', {
  fields: {
    applicantId: String,
    year: Number,
    group: String,
    depth: Number,
    score: Number,
    counted: Nested,
    isWaiting: Boolean,
    isReplacement: Boolean,
  },
  applicantField: false,
  indexes: [
    [{ companyId: 1, applicantId: 1 }],
    [{ companyId: 1, year: 1, score: 1 }],
    [{ companyId: 1, year: 1, isWaiting: 1 }, { partialFilterExpression: { isWaiting: true } }],
  ],
});

export interface YearRecord extends CompanyRecord, Tally {
  year: number;
  /** How many standings do. */
  waiting: number;
}

export const yearCollection = companyCollection<YearRecord>('fairness_years', {
  fields: { year: Number, places: Nested, scores: Nested, waiting: Number },
  indexes: [[{ companyId: 1, year: 1 }, { unique: true }]],
});

type Followed = Pick<ApplicantRecord, '_id' | 'source' | 'createdAt' | 'score' | 'history'>;

const byId = (standings: StandingRecord[]): Map<string, StandingRecord> =>
  new Map(standings.map((standing) => [standing._id, standing]));

/** Keeps each year's tally in line with its applicants, a batch at a time. */
@Injectable()
export class Standings {
  constructor(
    @InjectModel(standingCollection.name) private readonly standings: Model<StandingRecord>,
    @InjectModel(yearCollection.name) private readonly years: Model<YearRecord>,
    private readonly identifications: SelfIdentifications,
  ) {}

  /**
   * Gives how many standings changed. An id without an applicant has been deleted. Call it in a transaction that has
   * the company's turn to count.
   */
  async follow(applicantIds: string[], applicants: Followed[]): Promise<number> {
    const stored = byId(await this.standings.find({ applicantId: { $in: applicantIds } }).lean());
    const answers = await this.identifications.of(applicantIds);
    const current = byId(
      [...stored.values()].map((standing) => ({ ...standing, depth: ABSENT, score: null })),
    );

    const wereAsked = new Set(
      [...stored.values()]
        .filter(({ group }) => group !== UNASKED)
        .map(({ applicantId, year }) => `${applicantId} ${year}`),
    );

    for (const { _id: applicantId, source, createdAt, score, history } of applicants) {
      if (isTestSource(source)) continue;
      const [year, group] = [createdAt.getUTCFullYear(), groupOf(answers.get(applicantId))];
      const { status } = progressOf(history);
      // Someone who was uploaded and then applies leaves the unasked, and joins their group as a newcomer does.
      const _id = `${applicantId} ${year} ${group}`;
      current.set(_id, {
        ...(stored.get(_id) ?? {
          _id,
          companyId: currentCompanyId(),
          applicantId,
          year,
          group,
          counted: NOWHERE,
          isWaiting: false,
          ...(wereAsked.has(`${applicantId} ${year}`) && { isReplacement: true }),
        }),
        depth: APPLIED + SELECTION_STAGES.filter((stage) => isAtLeast(status, stage)).length,
        score: score === UNSCORED ? null : Math.round(score * 10),
      });
    }

    const changed = [...current.values()].filter(
      (standing) => !isDeepStrictEqual(standing, stored.get(standing._id)),
    );
    for (const year of new Set(changed.map(({ year }) => year))) {
      const after = changed.filter((standing) => standing.year === year);
      await this.enter(
        year,
        after.flatMap(({ _id }) => stored.get(_id) ?? []),
        after,
      );
    }
    return changed.length;
  }

  /** Their places stay, and lead to nobody. Call it in a transaction that has the company's turn to count. */
  anonymise(applicantIds: string[]): Promise<void> {
    return this.unlink({ applicantId: { $in: applicantIds } });
  }

  /** The same for a place that an applicant has left, and that the report holds until its batch is full. */
  anonymiseFormer(applicantId: string): Promise<void> {
    return this.unlink({ applicantId, depth: ABSENT });
  }

  /** Takes some erased people of years that ended before a time out of the report, and says how many. Call it likewise. */
  async expire(before: Date, limit: number): Promise<number> {
    const old = await this.standings
      .find({ applicantId: null, year: { $lt: before.getUTCFullYear() }, depth: { $ne: ABSENT } })
      .limit(limit)
      .lean();
    for (const [year, ofYear] of groupBy(old, (standing) => standing.year))
      await this.enter(
        year,
        ofYear,
        ofYear.map((standing) => ({ ...standing, depth: ABSENT, score: null })),
      );
    return old.length;
  }

  private async unlink(theirs: { applicantId: string | { $in: string[] }; depth?: number }): Promise<void> {
    const standings = await this.standings.find(theirs).lean();
    if (standings.length === 0) return;
    await this.standings.deleteMany(theirs);
    await this.standings.insertMany(
      standings.map((standing) => ({ ...standing, _id: randomUUID(), applicantId: null })),
      { lean: true },
    );
  }

  private async enter(year: number, before: StandingRecord[], after: StandingRecord[]): Promise<void> {
    const tally = (await this.years.findOne({ year }).lean()) ?? EMPTY_TALLY;
    const median = medianOf(retally(tally, before, after));
    const stored = byId([
      ...(await this.standings.find({ year, isWaiting: true }).lean()),
      ...(await this.passedByMedian(year, medianOf(tally), median)),
      ...before,
    ]);
    const released = release([...byId([...stored.values(), ...after]).values()], median).map((standing) => ({
      ...standing,
      isWaiting: !isDeepStrictEqual(standing.counted, placeOf(standing, median)),
    }));

    const changed = released.filter((standing) => !isDeepStrictEqual(standing, stored.get(standing._id)));
    const outdated = changed.map(({ _id }) => _id).filter((_id) => stored.has(_id));
    const kept = changed.filter(({ depth, isWaiting }) => depth !== ABSENT || isWaiting);
    if (outdated.length > 0) await this.standings.deleteMany({ _id: { $in: outdated } }).hint({ _id: 1 });
    if (kept.length > 0) await this.standings.insertMany(kept, { lean: true });

    const waiting = released.filter(({ isWaiting }) => isWaiting).length;
    await this.years.updateOne(
      { year },
      { ...retally(tally, [...stored.values()], released), waiting },
      { upsert: true },
    );
  }

  private async passedByMedian(
    year: number,
    from: number | null,
    to: number | null,
  ): Promise<StandingRecord[]> {
    if (from === null || to === null || from === to) return [];
    return this.standings.find({ year, score: { $gt: Math.min(from, to), $lte: Math.max(from, to) } }).lean();
  }
}
