import type { OutwardMove } from '@muster/contracts';
import type { Change, FollowedRecord } from './records';

/** What a provider is owed beyond what was taken up before: never a status twice in a row, nor back in time. */
export function changesIn(
  moves: OutwardMove[],
  { position, appliedAt, latest }: Pick<FollowedRecord, 'position' | 'appliedAt' | 'latest'>,
  now: Date,
): Change[] {
  const made = moves
    .filter((move) => move.position > position)
    .map(({ status, at }) => ({ status, at: new Date(at) }))
    .filter(({ at }) => at >= appliedAt);
  // Taking a move back adds none, and neither does a status from before this application.
  const present = moves.slice(-1).map(({ status }) => ({ status, at: now }));

  const changes: Change[] = [];
  for (const { status, at } of [...made, ...present]) {
    const last = changes.at(-1) ?? latest;
    if (status !== last.status) changes.push({ status, at: at > last.at ? at : new Date(+last.at + 1) });
  }
  return changes;
}
