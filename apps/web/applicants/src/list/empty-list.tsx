import { useRole } from '@muster/web/session';
import { Button, EmptyState, LinkButton } from '@muster/web/ui';
import { CircleCheck, SearchX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { clearing, narrowingNames } from './filters';
import { useStrings } from './strings';
import { useFilters } from './use-filters';

export function EmptyList(): ReactNode {
  const t = useStrings();
  const role = useRole();
  const [filters, setFilters] = useFilters();
  const narrowing = narrowingNames(filters);

  if (filters.awaitingConfirmation && narrowing.length === 1)
    return (
      <EmptyState
        icon={<CircleCheck />}
        title={t('awaiting.none')}
        description={t('awaiting.lead')}
        py="20"
      />
    );
  if (narrowing.length > 0)
    return (
      <EmptyState icon={<SearchX />} title={t('noMatch')} py="20">
        <Button onClick={() => setFilters(clearing(narrowing))}>{t('clear')}</Button>
      </EmptyState>
    );

  // The server narrows the list to the member's reach, so an empty one may not mean that nobody has applied.
  const reach = role === 'interviewer' ? 'interviewed' : role === 'hiring_manager' ? 'ownJobs' : 'all';
  return (
    <EmptyState
      icon={<Users />}
      title={t(`empty.${reach}.title`)}
      description={t(`empty.${reach}.advice`)}
      py="20"
    >
      {reach !== 'interviewed' && <LinkButton to="/jobs">{t('emptyAction')}</LinkButton>}
    </EmptyState>
  );
}
