import {
  APPLICANT_SORTS,
  APPLICANT_STATUSES,
  MAX_WAITING_DAYS,
  type ApplicantSort,
  type ApplicantStatus,
} from '@muster/contracts/plain';

export const DEFAULT_SORT: ApplicantSort = '-createdAt';

/** The page's URL and `GET /applicants` use the same names. */
export interface Filters {
  search?: string;
  jobId?: string;
  status?: ApplicantStatus;
  stage?: string;
  minScore?: number;
  maxScore?: number;
  tag?: string;
  source?: string;
  from?: string;
  to?: string;
  question?: string;
  answer?: string;
  knockOut?: boolean;
  awaitingConfirmation?: boolean;
  open?: boolean;
  toReview?: boolean;
  waitingDays?: number;
  unreadable?: boolean;
  test?: boolean;
  sort: ApplicantSort;
}

export type FilterChanges = Partial<Record<keyof Filters | 'columns', string | undefined>>;

const FLAGS = new Map([
  ['true', true],
  ['false', false],
]);
const MOMENT = /^\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d))?$/;

/** Anyone can type a URL, so a value that makes no sense is no filter. */
export function filtersOf(params: URLSearchParams): Filters {
  const text = (name: keyof Filters): string | undefined => params.get(name) || undefined;
  const score = (name: keyof Filters): number | undefined => {
    const value = Number(text(name));
    return value >= 0 && value <= 100 ? value : undefined;
  };
  const moment = (name: keyof Filters): string | undefined => {
    const value = text(name) ?? '';
    return MOMENT.test(value) && !Number.isNaN(Date.parse(value)) ? value : undefined;
  };
  const days = Number(text('waitingDays'));
  return {
    search: text('search'),
    jobId: text('jobId'),
    status: APPLICANT_STATUSES.find((status) => status === text('status')),
    stage: text('stage'),
    minScore: score('minScore'),
    maxScore: score('maxScore'),
    tag: text('tag'),
    source: text('source'),
    from: moment('from'),
    to: moment('to'),
    question: text('question'),
    answer: text('question') && text('answer'),
    knockOut: FLAGS.get(text('knockOut') ?? ''),
    awaitingConfirmation: FLAGS.get(text('awaitingConfirmation') ?? ''),
    open: FLAGS.get(text('open') ?? ''),
    toReview: FLAGS.get(text('toReview') ?? ''),
    waitingDays: Number.isInteger(days) && days >= 1 && days <= MAX_WAITING_DAYS ? days : undefined,
    unreadable: FLAGS.get(text('unreadable') ?? ''),
    test: FLAGS.get(text('test') ?? ''),
    sort: APPLICANT_SORTS.find((sort) => sort === text('sort')) ?? DEFAULT_SORT,
  };
}

/** The same filters always give the same string, so it also serves to compare them. */
export function queryStringOf({ sort, ...filters }: Filters, columns?: string | null): string {
  const entries = Object.entries({
    ...filters,
    sort: sort === DEFAULT_SORT ? undefined : sort,
    columns: columns ?? undefined,
  });
  return String(
    new URLSearchParams(
      entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
    ),
  );
}

export const narrowingNames = ({ sort, ...filters }: Filters): (keyof Filters)[] =>
  (Object.keys(filters) as (keyof typeof filters)[]).filter((name) => filters[name] !== undefined);

export const clearing = (names: (keyof Filters)[]): FilterChanges =>
  Object.fromEntries(names.map((name) => [name, undefined]));
