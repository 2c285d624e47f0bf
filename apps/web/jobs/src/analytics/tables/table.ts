import type { Counted } from '@muster/contracts';
import type { Days } from '@muster/time/days';

export const UNITS = {
  applications: 'count',
  scored: 'count',
  hires: 'count',
  interviewed: 'count',
  reached: 'count',
  open: 'count',
  rejected: 'count',
  withdrawn: 'count',
  movedOn: 'count',
  offers: 'count',
  advanced: 'count',
  decided: 'count',
  agreed: 'count',
  interviews: 'count',
  averageScore: 'score',
  share: 'percent',
  hireRate: 'percent',
  interviewRate: 'percent',
  passRate: 'percent',
  acceptanceRate: 'percent',
  advanceRate: 'percent',
  agreementRate: 'percent',
  median: 'days',
  lowerQuartile: 'days',
  upperQuartile: 'days',
  length: 'hours',
  cost: 'dollars',
  costPerHire: 'dollars',
} as const;
export type ColumnId = keyof typeof UNITS;
export type Unit = (typeof UNITS)[ColumnId];

export type MetricId = 'applications' | 'score' | 'hireRate' | 'timeToHire';
export type TableId =
  | MetricId
  | 'trend'
  | 'sources'
  | 'departments'
  | 'funnel'
  | 'stays'
  | 'hiringTime'
  | 'quality'
  | 'rejections'
  | 'offers'
  | 'agreement'
  | 'interviewers';

export interface Figure {
  column: ColumnId;
  /** Null where there is nothing to work it out from. */
  value: number | null;
  /** The applicants that it opens. A rate opens its numerator. */
  behind?: Counted;
  /** It stays blank, since no data could fill it. */
  doesNotApply?: boolean;
}

export interface Row {
  /** The same in every period, so that two can be compared. */
  key: string;
  name: string;
  days?: Days;
  figures: Figure[];
}

/** A card's figures. Its chart, its table for screen readers, its Full Analysis and its downloads all read this. */
export interface Table {
  id: TableId;
  /** What its rows are. */
  rowsAre:
    'period' | 'source' | 'department' | 'stage' | 'measure' | 'reason' | 'outcome' | 'score' | 'interviewer';
  columns: ColumnId[];
  rows: Row[];
  /** Of all the rows together. */
  totals: Figure[];
}

type Reading = Counted | Omit<Figure, 'column'>;

export const figureOf = (column: ColumnId, reading: Reading): Figure =>
  'count' in reading ? { column, value: reading.count, behind: reading } : { column, ...reading };

export function tabulate<Item>(
  items: Item[],
  rowOf: (item: Item) => Omit<Row, 'figures'>,
  readers: Partial<Record<ColumnId, (item: Item, index: number) => Reading>>,
): Pick<Table, 'columns' | 'rows' | 'totals'> {
  const entries = Object.entries(readers) as [ColumnId, (item: Item, index: number) => Reading][];
  return {
    columns: entries.map(([column]) => column),
    rows: items.map((item, index) => ({
      ...rowOf(item),
      figures: entries.map(([column, read]) => figureOf(column, read(item, index))),
    })),
    totals: [],
  };
}

export const figureIn = ({ figures }: Row, column: ColumnId): Figure =>
  figures.find((figure) => figure.column === column) ?? { column, value: null };

export const valueIn = (row: Row, column: ColumnId): number => figureIn(row, column).value ?? 0;

export const isEmpty = ({ rows }: Table): boolean =>
  rows.every(({ figures }) => figures.every(({ value }) => !value));

export const percentOf = (part: number, whole: number): number | null =>
  whole === 0 ? null : Math.round((part * 1000) / whole) / 10;
