import { ApiError } from '@muster/contracts/client';
import type { Query, QueryFunction, QueryFunctionContext } from '@tanstack/react-query';

type AnyQuery = Query<unknown, unknown, unknown>;

const PAUSE_MS = 5000;
const watched = new WeakSet<AnyQuery>();

const isOutage = (error: unknown): boolean =>
  error instanceof ApiError && ['UNAVAILABLE', 'NO_ANSWER'].includes(error.code);

/** Asks beside the cache, whose own try would swap the failure on screen for a skeleton each time. */
async function isAnswered({ options, queryKey }: AnyQuery): Promise<boolean> {
  try {
    await (options.queryFn as QueryFunction)({ queryKey } as QueryFunctionContext);
    return true;
  } catch (error) {
    return !isOutage(error);
  }
}

/** Fetches a query that met an outage again once that is over, if it is still on screen. */
export async function recoverFrom(error: Error, query: AnyQuery): Promise<void> {
  // Anything else may work only once, as a mailed link does.
  const isRead = String(query.queryKey[0]).startsWith('GET ');
  if (!isRead || !isOutage(error) || watched.has(query)) return;
  watched.add(query);
  const isWaiting = (): boolean => query.isActive() && query.state.status === 'error';
  do await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  while (isWaiting() && (document.hidden || !(await isAnswered(query))));
  watched.delete(query);
  if (isWaiting()) await query.fetch().catch(() => undefined);
}
