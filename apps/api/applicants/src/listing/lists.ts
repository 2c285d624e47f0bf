import { TO_REVIEW_STATUSES, type ApplicantFilters, type Paged, type PageQuery } from '@muster/contracts';
import { findPage, isOutOfTime, type Total } from '@muster/server/database';
import { currentContext, inWholeCompany, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { TERMS_INDEX, TESTS, TESTS_INDEX, WAITING_INDEX } from '../applicant/indexes';
import { Counts } from '../counts/counts';
import { conditionOf } from '../search/conditions';
import { parseQuery, type Query } from '../search/query';
import { Sieve } from '../search/sieve';
import { demandsOf } from '../search/signature';
import { ORDERS, waysTo, type Way } from './ways';

export const COUNT_LIMIT = 1000;
/** An index is sized up this far. It reads no record, and takes a few milliseconds. */
const SIZING_LIMIT = 8000;
/** So many records are tested sooner than the sieve is read. */
const FEW = 250;
/** For a search that no index narrows. Two queries must fit into the time that the gateway waits. */
const MAX_TIME_MS = 6000;

/** Of testing a record against a search, in readings of one. */
const TEST_COST = 2;
/** As a share of all applicants. */
const COMMONEST_NAME = 0.05;

const isWholeCompany = ({ range }: Way): boolean => Object.keys(range).length === 0;

/** With how many records its range holds, where that is known. */
type SizedWay = Way & { size?: number };

interface Reading<Row> {
  select: string;
  present(record: ApplicantRecord): Row;
}

export const capped = (total: number): Total => ({ total, totalIsExact: total < COUNT_LIMIT });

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
    private readonly sieve: Sieve,
  ) {}

  page<Row>(filters: ApplicantFilters & PageQuery, reading: Reading<Row>): Promise<Paged<Row>> {
    return this.read(filters, reading).catch((error: unknown) => {
      throw isOutOfTime(error) ? new Refusal('SEARCH_TOO_BROAD') : error;
    });
  }

  private async read<Row>(filters: ApplicantFilters & PageQuery, reading: Reading<Row>): Promise<Paged<Row>> {
    const ways = await this.narrowestFirst(filters);
    const [narrowest] = ways as [SizedWay];
    const upToLimit = { hint: narrowest.hint, limit: COUNT_LIMIT, maxTimeMS: MAX_TIME_MS };
    const countUpToLimit = (): Promise<number> => this.applicants.countDocuments(narrowest.filter, upToLimit);
    const pageThrough = (
      way: Pick<Way, 'filter' | 'hint'>,
      count: () => Promise<number> | number,
    ): Promise<Paged<Row>> =>
      findPage(this.applicants, filters, {
        ...{ ...reading, ...way, order: ORDERS[filters.sort], maxTimeMS: MAX_TIME_MS },
        count: async () => (await this.largeTotalOf(filters)) ?? capped(await count()),
      });
    // Newest first, all who have not yet waited would be read. This index sorts the others without a record.
    const sortsByKeys =
      narrowest.hint === WAITING_INDEX && narrowest.isDecidedByIndex && filters.sort === '-createdAt';
    if (narrowest.isInOrder || sortsByKeys) return pageThrough(narrowest, countUpToLimit);

    // Few matches are quickly sorted. Many are quickly met by reading in order.
    const inOrder = ways.find(({ isInOrder }) => isInOrder) ?? narrowest;
    if (narrowest.isDecidedByIndex) {
      const limit = await this.mostToSort(inOrder, filters);
      const count = await this.applicants.countDocuments(narrowest.filter, { ...upToLimit, limit });
      return pageThrough(count < limit ? narrowest : inOrder, () => Math.min(count, COUNT_LIMIT));
    }
    const forMany = async ({ range, hint, size }: SizedWay): Promise<Way> => {
      const limit = await this.mostToSort(inOrder, filters);
      if (limit === COUNT_LIMIT) return inOrder;
      return (size ?? (await this.applicants.countDocuments(range, { hint, limit }))) < limit
        ? narrowest
        : inOrder;
    };
    const matches = this.applicants.find(narrowest.filter, '_id', { ...upToLimit, batchSize: COUNT_LIMIT });
    const ids = (await matches.lean()).map(({ _id }) => _id);
    const byIds = { filter: { _id: { $in: ids } }, hint: { _id: 1 } as const };
    return pageThrough(ids.length < COUNT_LIMIT ? byIds : await forMany(narrowest), () => ids.length);
  }

  /** Sorting reads the way's whole range. Reading in order tests each record that it passes, until the page is full. */
  private async mostToSort(inOrder: Way, page: ApplicantFilters & PageQuery): Promise<number> {
    if (inOrder.isDecidedByIndex || !isWholeCompany(inOrder)) return COUNT_LIMIT;
    const all = await this.counts.of({});
    // Those who share a name stand together in the order of names, perhaps at its far end.
    const mayBeName = Boolean(page.search) && ORDERS[page.sort].field === 'sortName';
    return Math.ceil(
      Math.max(COUNT_LIMIT, Math.sqrt(TEST_COST * page.limit * all), mayBeName ? all * COMMONEST_NAME : 0),
    );
  }

  private async narrowestFirst(filters: ApplicantFilters): Promise<SizedWay[]> {
    const [query, { reach }] = [queryOf(filters), currentContext()];
    const search = query && conditionOf(query);
    const ways = waysTo(filters, search, reach);
    const decided = ways.find(({ isDecidedByIndex, isInOrder }) => isDecidedByIndex && !isInOrder);
    if (decided) return [decided, ...ways];
    if (ways.filter((way) => !isWholeCompany(way)).length <= 1) return ways;

    // Most searches have a rare word, and then the common ones need not be counted far.
    const roughly = await this.sizedUpTo(ways, search ? FEW : COUNT_LIMIT);
    if (roughly[0]?.size !== undefined) return roughly;
    const sifted = search && (await this.sieve.sift(demandsOf(search.leads, filters.jobId), SIZING_LIMIT));
    if (!sifted) return this.sizedUpTo(ways, SIZING_LIMIT);
    if (sifted === 'many') return this.sizedUpTo(ways, SIZING_LIMIT, ({ hint }) => hint === TERMS_INDEX);

    const [sieve, ...others] = waysTo(filters, search, reach, sifted.range) as [Way];
    const narrower = await this.sizedUpTo(others, sifted.size + 1);
    return narrower[0]?.size === undefined ? [{ ...sieve, size: sifted.size }, ...narrower] : narrower;
  }

  /** The narrowest first. */
  private async sizedUpTo(
    ways: Way[],
    limit: number,
    isKnownWide?: (way: Way) => boolean,
  ): Promise<SizedWay[]> {
    const sized = await Promise.all(
      ways
        .filter((way) => !isWholeCompany(way))
        .map(async (way) => {
          const size = isKnownWide?.(way)
            ? limit
            : await inWholeCompany(() =>
                this.applicants.countDocuments(way.range, { hint: way.hint, limit }),
              );
          return { ...way, size: size < limit ? size : undefined };
        }),
    );
    sized.sort((a, b) => (a.size ?? limit) - (b.size ?? limit) || Number(b.isInOrder) - Number(a.isInOrder));
    return [...sized, ...ways.filter(isWholeCompany)];
  }

  /** From the counters, where they know it. They lag by a moment, which would show in a short list. */
  private async largeTotalOf(filters: ApplicantFilters & PageQuery): Promise<Total | undefined> {
    const { jobId, status, stage, toReview, test, sort, limit, cursor, ...others } = filters;
    const isCounted =
      Object.values(others).every((value) => value === undefined) &&
      [status, stage, toReview].filter(Boolean).length <= 1 &&
      toReview !== false &&
      !test;
    if (!isCounted) return undefined;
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
    return all - tests >= COUNT_LIMIT ? { total: all - tests, totalIsExact: true } : undefined;
  }
}
