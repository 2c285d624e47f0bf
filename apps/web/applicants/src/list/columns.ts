/** In the order shown. `rank` says which give way first on a narrow screen, and `grow` who gets spare room. */
const COLUMNS = {
  name: { width: 170, grow: 1, rank: 0 },
  score: { width: 64, grow: 0, rank: 1 },
  reasons: { width: 190, grow: 6, rank: 3 },
  job: { width: 130, grow: 1, rank: 4 },
  stage: { width: 160, grow: 0, rank: 2 },
  tags: { width: 100, grow: 1, rank: 6 },
  location: { width: 130, grow: 1, rank: 8 },
  phone: { width: 140, grow: 0, rank: 9 },
  source: { width: 124, grow: 0, rank: 7 },
  inStage: { width: 96, grow: 0, rank: 10 },
  applied: { width: 104, grow: 0, rank: 5 },
} as const;

export type ColumnName = keyof typeof COLUMNS;

export const COLUMN_NAMES = Object.keys(COLUMNS) as ColumnName[];

const STANDARD: ColumnName[] = ['name', 'score', 'reasons', 'job', 'stage', 'tags', 'source', 'applied'];

/** In one job's list, its title on every row says nothing. */
const standardFor = (params: URLSearchParams): ColumnName[] =>
  STANDARD.filter((name) => name !== 'job' || !params.get('jobId'));

export function columnsOf(params: URLSearchParams): ColumnName[] {
  const named = params.get('columns')?.split(',');
  return named ? COLUMN_NAMES.filter((name) => name === 'name' || named.includes(name)) : standardFor(params);
}

export function columnsParam(columns: ColumnName[], params: URLSearchParams): string | undefined {
  const param = COLUMN_NAMES.filter((name) => columns.includes(name)).join();
  return param === standardFor(params).join() ? undefined : param;
}

/** As many of the chosen columns as there is room for, with their widths. The name always stays. */
export function fitColumns(chosen: ColumnName[], room: number): { name: ColumnName; width: number }[] {
  const sum = (names: ColumnName[], of: 'width' | 'grow'): number =>
    names.reduce((total, name) => total + COLUMNS[name][of], 0);
  const kept = chosen.toSorted((a, b) => COLUMNS[a].rank - COLUMNS[b].rank);
  while (kept.length > 1 && sum(kept, 'width') > room) kept.pop();
  const share = (room - sum(kept, 'width')) / sum(kept, 'grow');
  return chosen
    .filter((name) => kept.includes(name))
    .map((name) => ({ name, width: Math.floor(COLUMNS[name].width + share * COLUMNS[name].grow) }));
}
