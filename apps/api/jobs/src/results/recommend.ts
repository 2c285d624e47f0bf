import type { Lacking, BoardRecommendation, RecommendationReason } from '@muster/contracts';
import { DAY_MS } from '@muster/time';
import type { Board } from '../boards/boards';
import { costPerHire, type Sums } from './sums';

export interface Prospect {
  board: Pick<Board, 'id' | 'name' | 'kind' | 'isAvailable' | 'isConnected' | 'fetched'>;
  isChosen: boolean;
  lacks: Lacking[];
  /** From all of the company's jobs, and from those in this job's department. */
  overall: Sums;
  department: Sums;
}

type Reason = BoardRecommendation['reasons'][number];

/** Fewer views than this say nothing against a board. */
const TELLING_VIEWS = 50;
const RECENT_FETCH_MS = 7 * DAY_MS;

const when = (holds: unknown, code: RecommendationReason, value?: number): Reason[] =>
  holds ? [{ code, value }] : [];

function fromResults({ overall, department }: Prospect): Reason[] {
  const { hires, applications, cents, views } = overall;
  return [
    ...when(department.hires, 'hires-in-department', department.hires),
    ...when(hires > department.hires, 'hires', hires),
    ...when(department.applications, 'applications-in-department', department.applications),
    ...when(applications > department.applications, 'applications', applications),
    ...when(hires && cents, 'cost-per-hire', costPerHire(overall) ?? 0),
    ...when(!hires && cents, 'spent-without-hire', cents / 100),
    ...when(!hires && !applications && views >= TELLING_VIEWS, 'no-applications', views),
  ];
}

/** Why the board would get the job without further set-up, if it would. */
function readiness(
  { kind, isConnected, fetched }: Prospect['board'],
  now: Date,
): RecommendationReason | undefined {
  if (isConnected) return 'connected';
  if (kind === 'page') return 'no-sign-up';
  return fetched && now.getTime() - fetched.at.getTime() < RECENT_FETCH_MS ? 'reads-feed' : undefined;
}

/** A hire outweighs any number of applications, and the job's own department the others. */
const merits = ({ board, overall, department, lacks }: Prospect, now: Date): number[] => [
  Number(board.isAvailable),
  department.hires,
  overall.hires,
  -(costPerHire(overall) ?? 0),
  department.applications,
  overall.applications,
  Number(Boolean(readiness(board, now))),
  -lacks.length,
];

/** The most promising first. */
export function recommend(prospects: Prospect[], now: Date): BoardRecommendation[] {
  const byMerit = (one: Prospect, other: Prospect): number => {
    const theirs = merits(other, now);
    return (
      merits(one, now)
        .map((merit, index) => (theirs[index] ?? 0) - merit)
        .find(Boolean) ?? 0
    );
  };
  return [...prospects].sort(byMerit).map((prospect) => {
    const { board, isChosen, lacks, overall } = prospect;
    const ready = readiness(board, now);
    const results = fromResults(prospect);
    const hasWorked = overall.hires > 0 || overall.applications > 0;
    return {
      board: board.id,
      name: board.name,
      isChosen,
      lacks,
      isRecommended:
        board.isAvailable && (hasWorked || (ready !== undefined && results.length + lacks.length === 0)),
      reasons: [
        ...results,
        ...(ready ? [{ code: ready }] : when(board.kind !== 'link', 'needs-set-up')),
        ...when(lacks.length === 0 && results.length === 0 && board.kind === 'feed', 'has-all'),
      ],
    };
  });
}
