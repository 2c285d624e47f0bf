import { DAY_MS, startOfUtcDay } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { addTo, groupOf, keyOf, partsOf, type Group } from './keys';
import {
  ALL,
  ENTRY_INDEXES,
  entryCollection,
  INTAKE,
  TALLY_INDEX,
  tallyCollection,
  type EntryRecord,
  type Intake,
  type TallyRecord,
} from './ledger';
import { coverOf, splitAtHours, QUARTER_MS, type Cover, type Range } from './spans';

/** Whose applicants are counted. What is absent does not narrow. */
export interface Scope {
  jobIds?: string[];
  source?: string;
}

type SignedEntry = EntryRecord & { sign: number };

export type Sum = Map<string, number>;

const BY_SOURCE = ['applied', 'scored', 'scoreTenths', 'interviewed', 'hired'] as const;
export type SourceSum = Record<(typeof BY_SOURCE)[number], number>;

export const emptySourceSum = (): SourceSum => ({
  applied: 0,
  scored: 0,
  scoreTenths: 0,
  interviewed: 0,
  hired: 0,
});

export const within = ({ start, end }: Range): object => ({ $gte: new Date(start), $lt: new Date(end) });

export const entriesIn = ({ jobIds, source }: Scope): object => ({
  ...(jobIds && { jobId: { $in: jobIds } }),
  ...(source && { source }),
});

const talliesIn = ({ jobIds, source }: Scope): object => ({
  jobId: jobIds ? { $in: jobIds } : ALL,
  source: source ?? ALL,
});

const sumsOf = (names: readonly string[]): object =>
  Object.fromEntries(names.map((name) => [name, { $sum: `$main.${name}` }]));

interface Piece {
  span: TallyRecord['span'];
  start: object;
}

const pieceOf = (span: Piece['span'], range: Range): Piece => ({ span, start: within(range) });

function piecesOf(range: Range): Piece[] {
  const cover = coverOf(range);
  return (['month', 'day'] as const).flatMap((span) => cover[span].map((one) => pieceOf(span, one)));
}

/** Reads a range as a few months and days, and the entries of the odd hours at its ends, whatever the company's size. */
@Injectable()
export class Sums {
  constructor(
    @InjectModel(entryCollection.name) private readonly entries: Model<EntryRecord>,
    @InjectModel(tallyCollection.name) private readonly tallies: Model<TallyRecord>,
  ) {}

  async of(scope: Scope, range: Range, groups: Group[] = ['main']): Promise<Sum> {
    const hasHours = !scope.jobIds && !scope.source && groups.every((group) => group === 'main');
    const odd = coverOf(range).rest.map(({ sign, ...rest }) => {
      const [hours, minutes] = hasHours ? splitAtHours(rest) : [[], [rest]];
      return { sign, hours, minutes };
    });
    const [tallies, entries] = await Promise.all([
      this.talliesOf(
        scope,
        [...piecesOf(range), ...odd.flatMap(({ hours }) => hours.map((one) => pieceOf('hour', one)))],
        groups,
      ),
      this.entriesOf(
        scope,
        odd.flatMap(({ sign, minutes }) => minutes.map((one) => ({ ...one, sign }))),
      ),
    ]);
    const signOf = ({ span, start }: TallyRecord): number =>
      span === 'hour' && (start.getTime() < range.start || start.getTime() >= range.end) ? -1 : 1;
    return this.addUp(
      tallies.map((tally) => ({ ...tally, sign: signOf(tally) })),
      entries,
      groups,
    );
  }

  /** The same, and the main counts by source. */
  async withSources(
    scope: Scope,
    range: Range,
    groups: Group[],
  ): Promise<{ sum: Sum; sources: Map<string, SourceSum> }> {
    const ofEach = { ...talliesIn(scope), source: scope.source ?? { $gt: ALL } };
    const [tallies, entries, ...pieces] = await Promise.all([
      this.talliesOf(scope, piecesOf(range), groups),
      this.entriesOf(scope, coverOf(range).rest),
      ...piecesOf(range).map((piece) =>
        this.tallies.aggregate<SourceSum & { _id: string }>(
          [{ $match: { ...ofEach, ...piece } }, { $group: { _id: '$source', ...sumsOf(BY_SOURCE) } }],
          { hint: TALLY_INDEX },
        ),
      ),
    ]);
    const sources = new Map<string, SourceSum>();
    const add = (source: string, amountOf: (name: keyof SourceSum) => number): void => {
      const sum = sources.get(source) ?? emptySourceSum();
      for (const name of BY_SOURCE) sum[name] += amountOf(name);
      sources.set(source, sum);
    };
    for (const row of pieces.flat()) add(row._id, (name) => row[name]);
    for (const { source, keys, sums, sign } of entries)
      add(source, (name) => sign * (sums[name] ?? Number(keys.includes(name))));
    return { sum: this.addUp(tallies, entries, groups), sources };
  }

  /** Applications and hires from each of the `cuts` to the next. */
  async between(scope: Scope, cuts: number[]): Promise<Intake[]> {
    const points = cuts.slice(1).map(() => ({ applied: 0, hired: 0 }));
    const pointAt = (time: number): Intake | undefined => points[cuts.findLastIndex((cut) => cut <= time)];
    const cutDays = [...new Set(cuts.filter((cut) => cut % DAY_MS !== 0).map(startOfUtcDay))].map(
      (day) => new Date(day),
    );
    const days = { ...talliesIn(scope), span: 'day' };
    const all = { start: Math.min(...cuts), end: Math.max(...cuts) };
    const [whole, cut] = await Promise.all([
      this.tallies.aggregate<Intake & { _id: Date }>(
        [
          { $match: { ...days, start: { ...within(all), $nin: cutDays } } },
          { $group: { _id: '$start', ...sumsOf(INTAKE) } },
        ],
        { hint: TALLY_INDEX },
      ),
      this.tallies
        .find({ ...days, start: { $in: cutDays } } as object, '-_id start quarters', { hint: TALLY_INDEX })
        .lean(),
    ]);
    for (const day of whole) {
      const point = pointAt(day._id.getTime());
      if (point) for (const kind of INTAKE) point[kind] += day[kind];
    }
    for (const { start, quarters = {} } of cut)
      for (const [key, count] of Object.entries(quarters)) {
        const [quarter, kind] = partsOf(key);
        const point = pointAt(start.getTime() + Number(quarter) * QUARTER_MS);
        if (point) point[kind as keyof Intake] += count;
      }
    return points;
  }

  /** The sources that have ever brought an application, largest first. */
  async sources(scope: Scope, limit: number): Promise<string[]> {
    const sources = await this.tallies.aggregate<{ _id: string }>(
      [
        { $match: { ...talliesIn(scope), span: 'month', source: { $gt: ALL } } },
        { $group: { _id: '$source', ...sumsOf(['applied']) } },
        { $match: { applied: { $gt: 0 } } },
        { $sort: { applied: -1, _id: 1 } },
        { $limit: limit },
      ],
      { hint: TALLY_INDEX },
    );
    return sources.map(({ _id }) => _id);
  }

  private async talliesOf(scope: Scope, pieces: Piece[], groups: Group[]): Promise<TallyRecord[]> {
    const fields = ['-_id', 'jobId', 'span', 'start', ...groups].join(' ');
    const read = (piece: object): Promise<TallyRecord[]> =>
      this.tallies
        .find({ ...talliesIn(scope), ...piece }, fields, { hint: TALLY_INDEX })
        .lean<TallyRecord[]>();
    return (await Promise.all(pieces.map(read))).flat();
  }

  private async entriesOf(scope: Scope, ranges: Cover['rest']): Promise<SignedEntry[]> {
    const read = async ({ sign, ...rest }: Cover['rest'][number]): Promise<SignedEntry[]> => {
      const entries = await this.entries
        .find({ ...entriesIn(scope), at: within(rest) } as object, '-_id jobId source keys sums', {
          hint: scope.jobIds ? ENTRY_INDEXES.byJob : ENTRY_INDEXES.byTime,
        })
        .lean<EntryRecord[]>();
      return entries.map((entry) => ({ ...entry, sign }));
    };
    return (await Promise.all(ranges.map(read))).flat();
  }

  private addUp(tallies: (TallyRecord & { sign?: number })[], entries: SignedEntry[], groups: Group[]): Sum {
    const sum: Sum = new Map();
    for (const tally of tallies) {
      for (const group of groups)
        for (const key in tally[group]) addTo(sum, key, (tally.sign ?? 1) * (tally[group][key] ?? 0));
      // One job's tally is its own count by job.
      if (tally.jobId !== ALL && groups.includes('jobs'))
        for (const kind of INTAKE) addTo(sum, keyOf('job', tally.jobId, kind), tally.main?.[kind] ?? 0);
    }
    for (const { keys, sums, jobId, sign } of entries) {
      for (const key of keys) if (groups.includes(groupOf(key))) addTo(sum, key, sign);
      for (const key in sums) if (groups.includes(groupOf(key))) addTo(sum, key, sign * (sums[key] ?? 0));
      if (groups.includes('jobs'))
        for (const kind of INTAKE) if (keys.includes(kind)) addTo(sum, keyOf('job', jobId, kind), sign);
    }
    return sum;
  }
}
