import { userStorage } from '@muster/web/session';
import type { Run } from './run';

const RUNS = 'review-runs';
const LAST_REASON = 'review-reason';
/** Enough for a few tabs. */
const KEPT = 5;

const savedRuns = (): [string, Run][] => (userStorage.get(RUNS) as [string, Run][] | null) ?? [];

export const savedRun = (name: string): Run | undefined => new Map(savedRuns()).get(name);

export function saveRun(name: string, run: Run): void {
  userStorage.set(RUNS, [[name, run], ...savedRuns().filter(([other]) => other !== name)].slice(0, KEPT));
}

export const savedReason = (): string => (userStorage.get(LAST_REASON) as string | null) ?? '';

export const saveReason = (id: string): void => userStorage.set(LAST_REASON, id);
