import { APPLICANT_SORTS, APPLICANT_STATUSES, type ApplicantRow } from '@muster/contracts';
import { addressOf } from '@muster/contracts/client';
import { inTurn } from './figures';
import { daysAgo, type ListQuery, type Material } from './material';

/** A kind of request, which asks something else at each turn. */
export interface Case {
  name: string;
  /** Its target, in baselines. */
  times: number;
  address(turn: number): string;
}

type Queries<Q> = Record<string, (turn: number) => Q>;

const ZONES = ['America/Chicago', 'Europe/Berlin', 'Asia/Kolkata', 'UTC', 'America/Los_Angeles'];
const STAGES = ['new', 'reviewing', 'shortlisted', 'interview', 'rejected'];
const BOARD_PAGE = 40;

const SEARCHES = {
  'one common word': ['nurse', 'patients', 'experience', 'team', 'college', 'electr', 'a'],
  'a phrase': ['"medication administration"', '"years in work"', '"registered nurse"', '"new colleagues"'],
  'AND, OR, NOT and fields': [
    'skill:typescript AND (aws OR kubernetes) NOT java',
    'nurse NOT icu',
    '(electrician OR apprentice) AND conduit',
    'title:accountant AND (excel OR quickbooks)',
    'NOT nurse',
  ],
  'common words that seldom meet': [
    'title:electrician accountant',
    'kubernetes ventilator',
    'conduit payroll',
    'title:cook nurse',
    'typescript patients',
  ],
};

export function casesFor({ people, jobIds, cursors, choices }: Material): Case[] {
  const person = (turn: number): ApplicantRow => inTurn(people, turn);
  const job = (turn: number): string => inTurn(jobIds, turn);
  const sort = (turn: number): ListQuery => ({ sort: inTurn(APPLICANT_SORTS, turn) });
  const status = (turn: number): ListQuery => ({ status: inTurn(APPLICANT_STATUSES, Math.floor(turn / 3)) });
  const source = (turn: number): { source: string } => ({ source: inTurn(choices.sources, turn >> 1) });
  const zone = (turn: number): { timeZone: string } => ({ timeZone: inTurn(ZONES, turn) });
  const period = (turn: number): object => ({
    ...zone(turn),
    from: daysAgo(inTurn([29, 90, 182, 365, 729, 6], turn)),
  });

  const lists = (times: number, prefix: string, queries: Queries<ListQuery>): Case[] =>
    Object.entries(queries).map(([name, query]) => ({
      name: `${prefix}: ${name}`,
      times,
      address: (turn) => addressOf('/applicants', { query: query(turn) }),
    }));
  const views = (times: number, prefix: string, addresses: Queries<[path: string, query?: object]>): Case[] =>
    Object.entries(addresses).map(([name, at]) => ({
      name: `${prefix}: ${name}`,
      times,
      address: (turn) => addressOf(at(turn)[0], { query: { ...at(turn)[1] } }),
    }));

  return [
    ...lists(3, 'List', {
      'first page, any order': sort,
      'deep page, any order': (turn) => inTurn(cursors, turn),
      'by job': (turn) => ({ ...sort(turn), jobId: job(turn) }),
      'by status': (turn) => ({ ...sort(turn), ...status(turn) }),
      'by tag': (turn) => ({ ...sort(turn), tag: 'Strong' }),
      'by source': (turn) => ({ ...sort(turn), ...source(turn) }),
      'by answer': (turn) => ({ ...sort(turn), jobId: job(0), question: 'shift', answer: 'Nights' }),
      'by score': (turn) => ({ ...sort(turn), minScore: inTurn([50, 60, 70, 80, 90], turn) }),
      'by dates': (turn) => ({
        ...sort(turn),
        from: daysAgo((turn % 7) * 90 + inTurn([7, 30, 30, 90, 90], turn)),
        to: daysAgo((turn % 7) * 90),
      }),
      'to review': (turn) => ({ ...sort(turn), toReview: true }),
      'rejections to confirm': (turn) => ({ ...sort(turn), awaitingConfirmation: true }),
      'waiting for days': (turn) => ({ ...sort(turn), waitingDays: inTurn([3, 7, 14, 21, 30], turn) }),
      'unreadable resumes': (turn) => ({ ...sort(turn), unreadable: true }),
      'knocked out': (turn) => ({ ...sort(turn), knockOut: true }),
      'by job and status': (turn) => ({ ...sort(turn), jobId: job(turn), ...status(turn) }),
      'by job and score': (turn) => ({ ...sort(turn), jobId: job(turn), minScore: 60 }),
      'by job and source': (turn) => ({ ...sort(turn), jobId: job(turn), ...source(turn) }),
      'by status and source': (turn) => ({ ...sort(turn), ...status(turn), ...source(turn) }),
      'by status, source and tag': (turn) => ({
        ...sort(turn),
        ...status(turn),
        ...source(turn),
        tag: 'Strong',
      }),
      'a board’s column': (turn) => ({
        jobId: job(turn),
        stage: inTurn(STAGES, turn),
        sort: '-score',
        limit: BOARD_PAGE,
      }),
    }),
    ...views(3, 'Applicant', { whole: (turn) => [`/applicants/${person(turn)._id}`] }),
    ...lists(6, 'Name', {
      whole: (turn) => ({
        search: `${person(turn).personalInfo.firstName} ${person(turn).personalInfo.lastName}`,
      }),
      'family name': (turn) => ({ search: person(turn).personalInfo.lastName }),
      'first three letters': (turn) => ({ search: person(turn).personalInfo.firstName.slice(0, 3) }),
      'address or phone': (turn) => ({ search: person(turn).personalInfo[turn % 2 ? 'email' : 'phone'] }),
    }),
    ...views(6, 'Dashboard', {
      applicants: () => ['/dashboard/applicants'],
      jobs: (turn) => ['/dashboard/jobs', zone(turn)],
      interviews: (turn) => ['/dashboard/interviews', zone(turn)],
      '30 days': (turn) => ['/analytics/summary', { ...zone(turn), from: daysAgo(29) }],
    }),
    ...lists(20, 'Search', {
      ...Object.fromEntries(
        Object.entries(SEARCHES).map(([name, searches]) => [
          name,
          (turn: number) => ({ search: inTurn(searches, turn) }),
        ]),
      ),
      'within a job': (turn) => ({
        search: inTurn(Object.values(SEARCHES).flat(), turn),
        jobId: job(turn),
        sort: '-score',
      }),
    }),
    ...views(20, 'Analytics', {
      'a week to two years': (turn) => ['/analytics', period(turn)],
      'one job': (turn) => ['/analytics', { ...period(turn), jobId: job(turn) }],
      'one source': (turn) => ['/analytics', { ...period(turn), ...source(turn) }],
      'one department': (turn) => [
        '/analytics',
        { ...period(turn), department: inTurn(choices.departments, turn >> 2) },
      ],
      'a recruiter on every job': (turn) => [
        '/analytics',
        { ...period(turn), recruiterId: choices.recruiters[0]?.userId },
      ],
      'who is behind a figure': (turn) => [
        '/analytics/applicants',
        { ...period(turn), figure: inTurn(['applied', 'hired', 'reached:interview'], turn >> 1) },
      ],
      // The latest year may be a day old.
      fairness: () => ['/analytics/fairness', { year: daysAgo(180).slice(0, 4) }],
      'a job’s traffic': (turn) => [`/jobs/${job(turn)}/analytics`, zone(turn)],
      'job boards': (turn) => ['/job-distribution/analytics', period(turn)],
    }),
  ];
}
