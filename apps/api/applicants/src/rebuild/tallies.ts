import { events } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { currentCompanyId } from '@muster/server/runtime';
import { DAY_MS, startOfUtcDay } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { Counts, Group } from '../analytics/keys';
import {
  changesFor,
  entryCollection,
  tallyCollection,
  type Cell,
  type EntryRecord,
  type TallyRecord,
} from '../analytics/ledger';
import { monthOf } from '../analytics/spans';
import { sameCounts } from './same-counts';

const MONTH_GROUPS: Group[] = ['main', 'flow', 'stages', 'jobs'];

/** A tally's counts by their paths, such as `main.applied`. */
interface Sum {
  cell: Cell;
  increments: Counts;
}

const nameOf = ({ jobId, source, start }: Cell): string => `${jobId} ${source} ${start.getTime()}`;

const pathsOf = (tally: TallyRecord, groups: Group[]): [string, number][] =>
  groups.flatMap((group) =>
    Object.entries(tally[group] ?? {}).map(([key, count]): [string, number] => [`${group}.${key}`, count]),
  );

function groupsOf(increments: Counts): Partial<Record<string, Counts>> {
  const groups: Partial<Record<string, Counts>> = {};
  for (const [path, count] of Object.entries(increments)) {
    const [group = '', key = ''] = path.split('.');
    (groups[group] ??= {})[key] = count;
  }
  return groups;
}

/** Makes the tallies of a day and its hours the sums of its entries, and a month's the sums of its days. Each needs the turn to count. */
@Injectable()
export class Tallies {
  constructor(
    @InjectModel(entryCollection.name) private readonly entries: Model<EntryRecord>,
    @InjectModel(tallyCollection.name) private readonly tallies: Model<TallyRecord>,
    private readonly outbox: Outbox,
  ) {}

  /** The starts of the month's days that have an entry or a tally. */
  async daysOf(month: number): Promise<number[]> {
    const within = { $gte: new Date(month), $lt: new Date(monthOf(month, 1)) };
    const tallied = await this.tallies.distinct('start', { span: { $in: ['day', 'hour'] }, start: within });
    const entered = await this.entries.aggregate<{ _id: Date }>([
      { $match: { at: within } },
      { $group: { _id: { $dateTrunc: { date: '$at', unit: 'day' } } } },
    ]);
    const days = [...tallied, ...entered.map(({ _id }) => _id)].map((start) =>
      startOfUtcDay(start.getTime()),
    );
    return [...new Set(days)].sort((a, b) => a - b);
  }

  /** The first month with an entry or a tally at this time or later. */
  async monthFrom(time: number): Promise<number | undefined> {
    const later = { $gte: new Date(time) };
    const entry = await this.entries.findOne({ at: later }).sort('at').select('at').lean();
    const tally = await this.tallies.findOne({ start: later }).sort('start').select('-_id start').lean();
    const times = [entry?.at, tally?.start].flatMap((at) => at?.getTime() ?? []);
    return times.length > 0 ? monthOf(Math.min(...times)) : undefined;
  }

  async mendDay(day: number): Promise<number> {
    const at = { $gte: new Date(day), $lt: new Date(day + DAY_MS) };
    const sums = changesFor([], await this.entries.find({ at }).lean<EntryRecord[]>());
    return (await this.replace('day', at, sums)) + (await this.replace('hour', at, sums));
  }

  async mendMonth(month: number): Promise<number> {
    const start = new Date(month);
    const days = await this.tallies
      .find({ span: 'day', start: { $gte: start, $lt: new Date(monthOf(month, 1)) } })
      .select('-quarters')
      .lean<TallyRecord[]>();
    const sums = new Map<string, Sum>();
    for (const day of days) {
      const { jobId, source } = day;
      const cell: Cell = { jobId, source, span: 'month', start };
      const sum = sums.get(nameOf(cell)) ?? { cell, increments: {} };
      sums.set(nameOf(cell), sum);
      for (const [path, count] of pathsOf(day, MONTH_GROUPS))
        sum.increments[path] = (sum.increments[path] ?? 0) + count;
    }
    return this.replace('month', start, [...sums.values()]);
  }

  private async replace(span: Cell['span'], start: object, sums: Sum[]): Promise<number> {
    const tallies = await this.tallies.find({ span, start }).lean<TallyRecord[]>();
    const stored = new Map(tallies.map((tally) => [nameOf(tally), tally]));
    const due = new Map(sums.filter(({ cell }) => cell.span === span).map((sum) => [nameOf(sum.cell), sum]));
    const wrong = [...new Set([...stored.keys(), ...due.keys()])].filter((name) => {
      const tally = stored.get(name);
      const counts = tally && Object.fromEntries(pathsOf(tally, [...MONTH_GROUPS, 'quarters']));
      return !sameCounts(counts, due.get(name)?.increments);
    });
    if (wrong.length === 0) return 0;

    await this.tallies.deleteMany({ _id: { $in: wrong.flatMap((name) => stored.get(name)?._id ?? []) } });
    const companyId = currentCompanyId();
    await this.tallies.insertMany(
      wrong
        .flatMap((name) => due.get(name) ?? [])
        .map(({ cell, increments }) => ({ companyId, ...cell, ...groupsOf(increments) })),
    );
    await this.outbox.add(events.figuresCounted, {}, 0);
    return wrong.length;
  }
}
