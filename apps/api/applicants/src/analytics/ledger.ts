import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { startOfUtcDay } from '@muster/time';
import type { Entry } from './entries';
import { addTo, groupOf, keyOf, type Counts, type Group } from './keys';
import { hourOf, monthOf, QUARTER_MS } from './spans';

export interface EntryRecord extends CompanyRecord, Entry {}

export const ENTRY_INDEXES = {
  byTime: { companyId: 1, at: 1 },
  byKey: { companyId: 1, keys: 1, at: 1, _id: 1 },
  byJob: { companyId: 1, jobId: 1, at: 1, _id: 1 },
  byApplicant: { companyId: 1, applicantId: 1, at: 1 },
} as const;

export const entryCollection = companyCollection<EntryRecord>('analytics_entries', {
  fields: { applicantId: String, jobId: String, source: String, at: Date, keys: Nested, sums: Nested },
  assignment: { job: 'jobId' },
  applicantField: false,
  indexes: Object.values(ENTRY_INDEXES).map((index) => [index]),
});

/** In place of a job's id or a source, for all of them together. */
export const ALL = '';

export interface Cell {
  jobId: string;
  source: string;
  span: 'month' | 'day' | 'hour';
  start: Date;
}

/** The sum of the entries of one UTC month or day, or the main counts of the whole company's hour. */
export interface TallyRecord extends CompanyRecord, Cell, Partial<Record<Group, Counts>> {}

export const TALLY_INDEX = { companyId: 1, jobId: 1, span: 1, source: 1, start: 1 } as const;

export const tallyCollection = companyCollection<TallyRecord>('analytics_tallies', {
  fields: {
    jobId: String,
    source: String,
    span: String,
    start: Date,
    main: Nested,
    flow: Nested,
    stages: Nested,
    jobs: Nested,
    quarters: Nested,
  },
  assignment: { job: 'jobId' },
  indexes: [[TALLY_INDEX, { unique: true }]],
});

/** What is also counted by job, for departments, and by quarter of an hour, so that any zone can cut a trend. */
export const INTAKE = ['applied', 'hired'] as const;
export type Intake = Record<(typeof INTAKE)[number], number>;

function countsOf({ keys, sums, jobId, at }: Entry): [string, number][] {
  const quarter = Math.floor((at.getTime() - startOfUtcDay(at.getTime())) / QUARTER_MS);
  const derived = INTAKE.filter((kind) => keys.includes(kind)).flatMap((kind) => [
    keyOf('job', jobId, kind),
    keyOf('quarter', quarter, kind),
  ]);
  return [...[...keys, ...derived].map((key): [string, number] => [key, 1]), ...Object.entries(sums)];
}

function cellsOf({ jobId: ownJob, source: ownSource, at }: Entry): Cell[] {
  const cells = [ownJob, ALL].flatMap((jobId) =>
    [ownSource, ALL].flatMap((source): Cell[] => [
      { jobId, source, span: 'month', start: new Date(monthOf(at.getTime())) },
      { jobId, source, span: 'day', start: new Date(startOfUtcDay(at.getTime())) },
    ]),
  );
  return [...cells, { jobId: ALL, source: ALL, span: 'hour', start: new Date(hourOf(at.getTime())) }];
}

function holds({ jobId, span }: Cell, group: Group): boolean {
  if (span === 'hour') return group === 'main';
  if (group === 'quarters') return span === 'day';
  return group !== (jobId === ALL ? 'stages' : 'jobs');
}

/** What to add to each tally when some entries take the place of others. */
export function changesFor(removed: Entry[], added: Entry[]): { cell: Cell; increments: Counts }[] {
  const changes = new Map<string, { cell: Cell; sums: Map<string, number> }>();
  const apply = (entry: Entry, sign: number): void => {
    const counts = countsOf(entry).map(([key, amount]) => {
      const group = groupOf(key);
      return { group, path: `${group}.${key}`, amount: sign * amount };
    });
    for (const cell of cellsOf(entry)) {
      const name = [cell.jobId, cell.span, cell.start.getTime(), cell.source].join();
      const change = changes.get(name) ?? { cell, sums: new Map<string, number>() };
      changes.set(name, change);
      for (const { group, path, amount } of counts) if (holds(cell, group)) addTo(change.sums, path, amount);
    }
  };
  for (const entry of removed) apply(entry, -1);
  for (const entry of added) apply(entry, 1);
  return [...changes.values()].flatMap(({ cell, sums }) => {
    const increments = [...sums].filter(([, amount]) => amount !== 0);
    return increments.length > 0 ? [{ cell, increments: Object.fromEntries(increments) }] : [];
  });
}
