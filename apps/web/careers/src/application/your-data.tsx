import type { ReactElement } from 'react';
import { REQUEST_KINDS } from '@muster/contracts/plain';
import { useLongDate } from '../shared/long-date';
import { useIsHydrated, usePage } from '../shared/page-context';
import { Choice } from './choices';
import type { CandidateState } from './use-candidate-view';

export function YourData({ state }: { state: CandidateState }): ReactElement {
  const { t } = usePage();
  const longDate = useLongDate();
  const isHydrated = useIsHydrated();
  const { requests, companyName: company } = state.view;
  const standings = requests.map(({ kind, state: standing, dueAt }) =>
    t(`application.data.${standing === 'unconfirmed' ? 'mailed' : 'open'}.${kind}`, {
      company,
      date: longDate(dueAt),
    }),
  );
  return (
    <Choice
      state={state}
      acts={[...REQUEST_KINDS]}
      title={t('application.data.title')}
      text={standings.join(' ') || t('application.data.text', { company })}
    >
      {REQUEST_KINDS.map((kind) => {
        const isOpen = requests.some((request) => request.kind === kind && request.state !== 'unconfirmed');
        return (
          <button
            key={kind}
            type="button"
            className={isOpen ? 'button unavailable' : 'button'}
            disabled={!isHydrated}
            aria-disabled={isOpen || state.isPending}
            onClick={isOpen ? undefined : () => void state.perform(kind)}
          >
            {t(`application.data.ask.${kind}`)}
          </button>
        );
      })}
    </Choice>
  );
}
