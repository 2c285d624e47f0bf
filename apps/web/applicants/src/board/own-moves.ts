import type { ApplicantRow, Stage } from '@muster/contracts';
import type { ApplicantSort } from '@muster/contracts/plain';

/** A move made on this board, which is shown before the columns have been read again. */
export interface OwnMove {
  /** As it stands after the move. */
  row: ApplicantRow;
  /** When the server confirmed it, by `performance.now()`. */
  settledAt: number;
}

export const movedTo = <Row extends Pick<ApplicantRow, 'status'>>(
  row: Row,
  { id, name, status }: Stage,
): Row => ({
  ...row,
  status: {
    ...row.status,
    current: status,
    stage: { id, name },
    since: new Date().toISOString(),
    awaitingConfirmation: false,
  },
});

const scoreOf = (row: ApplicantRow): number => row.aiEvaluation?.overallScore.value ?? -1;
const nameOf = ({ personalInfo }: ApplicantRow): string =>
  `${personalInfo.firstName} ${personalInfo.lastName}`;

function compare(sort: ApplicantSort, a: ApplicantRow, b: ApplicantRow): number {
  const byField = sort.endsWith('score')
    ? scoreOf(a) - scoreOf(b)
    : sort.endsWith('name')
      ? nameOf(a).localeCompare(nameOf(b))
      : a.createdAt.localeCompare(b.createdAt);
  return (sort.startsWith('-') ? -1 : 1) * (byField || a._id.localeCompare(b._id));
}

interface Read {
  rows: ApplicantRow[];
  total: number;
  hasMore: boolean;
  readAt: number;
}

export function withOwnMoves(
  read: Read,
  moves: OwnMove[],
  stageId: string,
  sort: ApplicantSort,
): Pick<Read, 'rows' | 'total'> {
  let { rows, total } = read;
  for (const { row } of moves.filter(({ settledAt }) => settledAt >= read.readAt)) {
    const others = rows.filter(({ _id }) => _id !== row._id);
    total -= rows.length - others.length;
    rows = others;
    if (row.status.stage.id !== stageId) continue;
    total += 1;
    const place = rows.findIndex((other) => compare(sort, row, other) < 0);
    if (place >= 0) rows = rows.toSpliced(place, 0, row);
    else if (!read.hasMore) rows = [...rows, row];
  }
  return { rows, total };
}
