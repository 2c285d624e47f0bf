import { TO_REVIEW_STATUSES, type ApplicantFilters, type Paged, type PageQuery } from '@muster/contracts';
import { findPage, isOutOfTime, type Total } from '@muster/server/database';
import { currentContext, inWholeCompany, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, TESTS, TESTS_INDEX, type ApplicantRecord } from '../applicant/applicant';
import { Counts } from '../counts/counts';
import { parseQuery, type Query } from '../search/query';
import { ORDERS, waysTo, type Way } from './ways';

export const COUNT_LIMIT = 1000;
/** An index is sized up this far. It reads no record, and takes a few milliseconds. */
const SIZING_LIMIT = 8000;
/** For a search that no index narrows. Two queries must fit into the time that the gateway waits. */
const MAX_TIME_MS = 6000;

interface Reading<Row> {
  select: string;
  present(record: ApplicantRecord): Row;
}

export const queryOf = ({ search }: ApplicantFilters): Query | undefined =>
  search?.trim() ? parseQuery(search) : undefined;

/**
 * Chooses each list's index itself. MongoDB remembers one plan for all queries of a shape, and the right one for
 * "nurse" reads the whole company for a rare name.
 */
@Injectable()
export class Lists {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly counts: Counts,
  ) {}

  page<Row>(filters: ApplicantFilters & PageQuery, reading: Reading<Row>): Promise<Paged<Row>> {
    return this.read(filters, reading).catch((error: unknown) => {
      throw isOutOfTime(error) ? new Refusal('SEARCH_TOO_BROAD') : error;
    });
  }

  private async read<Row>(filters: ApplicantFilters & PageQuery, reading: Reading<Row>): Promise<Paged<Row>> {
    const ways = await this.narrowestFirst(waysTo(filters, queryOf(filters), currentContext().reach));
    const [narrowest] = ways as [Way];
    const listing = { order: ORDERS[filters.sort], maxTimeMS: MAX_TIME_MS, ...reading };
    const upToLimit = { hint: narrowest.hint, limit: COUNT_LIMIT, maxTimeMS: MAX_TIME_MS };
    if (narrowest.isInOrder) {
      const count = async (): Promise<Total> =>
        this.totalOf(await this.applicants.countDocuments(narrowest.filter, upToLimit), filters);
      return findPage(this.applicants, filters, { ...listing, ...narrowest, count });
    }

    // Few matches are quickly sorted. Many are quickly met by reading in order.
    const ids = (await this.applicants.find(narrowest.filter, '_id', upToLimit).lean()).map(({ _id }) => _id);
    const way = (ids.length === COUNT_LIMIT && ways.find(({ isInOrder }) => isInOrder)) || {
      filter: { _id: { $in: ids } },
      hint: { _id: 1 } as const,
    };
    return findPage(this.applicants, filters, {
      ...listing,
      ...way,
      count: () => this.totalOf(ids.length, filters),
    });
  }

  private async narrowestFirst(ways: Way[]): Promise<Way[]> {
    if (ways.length === 1) return ways;
    const sizeOf = ({ range, hint }: Way): Promise<number> =>
      // The whole company is no narrower than any part of it.
      Object.keys(range).length === 0
        ? Promise.resolve(Infinity)
        : inWholeCompany(() => this.applicants.countDocuments(range, { hint, limit: SIZING_LIMIT }));
    const sized = await Promise.all(ways.map(async (way) => ({ way, size: await sizeOf(way) })));
    return sized
      .sort((a, b) => a.size - b.size || Number(b.way.isInOrder) - Number(a.way.isInOrder))
      .map(({ way }) => way);
  }

  private async totalOf(counted: number, filters: ApplicantFilters & PageQuery): Promise<Total> {
    if (counted < COUNT_LIMIT) return { total: counted, totalIsExact: true };
    const { jobId, status, stage, toReview, test, sort, limit, cursor, ...others } = filters;
    const isCounted =
      Object.values(others).every((value) => value === undefined) &&
      [status, stage, toReview].filter(Boolean).length <= 1 &&
      toReview !== false &&
      !test;
    if (!isCounted) return { total: counted, totalIsExact: false };
    const statuses = toReview ? TO_REVIEW_STATUSES : status && [status];
    const within = {
      ...(jobId && { jobId }),
      ...(statuses && { status: { $in: statuses } }),
      ...(stage && { 'stage.id': stage }),
    };
    const [all, tests] = await Promise.all([
      this.counts.of({ jobId, statuses, stage }),
      test === false ? this.applicants.countDocuments({ ...TESTS, ...within }, { hint: TESTS_INDEX }) : 0,
    ]);
    return { total: Math.max(counted, all - tests), totalIsExact: true };
  }
}
