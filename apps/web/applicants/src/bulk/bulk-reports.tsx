import type { BulkAction } from '@muster/contracts';
import { HOUR_MS } from '@muster/time';
import { useQuery } from '@muster/web/api';
import { userStorage } from '@muster/web/session';
import { useNow } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { BULK_ACTIONS, isFault, isUnderWay } from './bulk-actions';
import { BulkReport } from './bulk-report';

const POLL_MS = 700;
const SHOWN_MS = { latest: 5 * 60_000, open: HOUR_MS };
const MOST_SHOWN = 3;
const DISMISSED = 'dismissed-bulk-actions';

const storedIds = (stored: unknown): unknown[] => (Array.isArray(stored) ? stored : []);

/** The latest bulk action, and earlier ones that still want something of the user. The server knows them, so they outlast the page. */
export function BulkReports(): ReactNode {
  const now = useNow();
  const [dismissed, setDismissed] = useState(() => storedIds(userStorage.get(DISMISSED)));
  const actions =
    useQuery({
      ...BULK_ACTIONS,
      staleTime: 0,
      refetchInterval: ({ state }) => state.data?.data.some(isUnderWay) && POLL_MS,
    }).data?.data ?? [];

  const isOpen = ({ failures, file, canUndo, undoUntil }: BulkAction): boolean =>
    failures.some(isFault) || file !== undefined || (canUndo && Date.parse(undoUntil ?? '') > now);
  function isWorthShowing(action: BulkAction, index: number): boolean {
    if (isUnderWay(action)) return true;
    const age = now - Date.parse(action.createdAt);
    return (
      !dismissed.includes(action._id) &&
      (isOpen(action) ? age < SHOWN_MS.open : (index === 0 || action.canUndo) && age < SHOWN_MS.latest)
    );
  }

  function dismiss(id: string): void {
    const ids = actions.map(({ _id }) => _id).filter((one) => one === id || dismissed.includes(one));
    userStorage.set(DISMISSED, ids);
    setDismissed(ids);
  }

  return actions
    .filter(isWorthShowing)
    .slice(0, MOST_SHOWN)
    .reverse()
    .map((action) => <BulkReport key={action._id} action={action} onDismiss={() => dismiss(action._id)} />);
}
