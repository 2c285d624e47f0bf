import type { Applicant } from '@muster/contracts';
import { api } from '@muster/web/api';
import { toast } from '@muster/web/ui';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useMove } from '../moving/use-move';
import { cacheApplicant, cachedApplicant, loadApplicant } from './queries';
import { Reviewer, type ReviewPorts, type ReviewState } from './reviewer';
import { NEW_RUN } from './run';
import { savedReason, savedRun, saveReason, saveRun } from './saved-runs';
import { useStrings } from './strings';

function kept(applicant: Applicant | undefined): boolean {
  if (applicant) cacheApplicant(applicant);
  return applicant !== undefined;
}

export function useReviewer(runName: string, filters: string, isAnonymous: boolean): [ReviewState, Reviewer] {
  const t = useStrings();
  const { move, undo } = useMove();
  const aliasAt = (place: number): string | undefined =>
    isAnonymous ? t('alias', { number: place + 1 }) : undefined;

  const ports: ReviewPorts = {
    list: (cursor) =>
      api('GET /applicants', { query: { ...Object.fromEntries(new URLSearchParams(filters)), cursor } }),
    shown: (id) => cachedApplicant(id, isAnonymous),
    load: (id) => loadApplicant(id, isAnonymous),
    move: ({ applicant, stage, place, rejectionReason, notify, onUndone }) =>
      move(applicant, stage, {
        name: aliasAt(place),
        rejectionReason,
        notify,
        onUndone: (back) => kept(back) && onUndone(),
      }).then(kept),
    undo: (id, place) => undo(id, { name: aliasAt(place) }).then(kept),
    explain: (problem) => toast.info(t(problem)),
  };
  const [reviewer] = useState(() => new Reviewer(savedRun(runName) ?? NEW_RUN, savedReason(), ports));
  useEffect(() => reviewer.connect(ports));
  const state = useSyncExternalStore(reviewer.subscribe, () => reviewer.state);
  useEffect(() => void reviewer.readAhead(), [reviewer]);
  useEffect(() => saveRun(runName, state.run), [runName, state.run]);
  useEffect(() => saveReason(state.lastReason), [state.lastReason]);
  return [state, reviewer];
}
