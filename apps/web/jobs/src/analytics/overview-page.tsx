import { useIsAdmin } from '@muster/web/session';
import { LinkButton, Page } from '@muster/web/ui';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { FilterBar, useFilters } from './filters';
import { usePeriod } from './period/use-period';
import { ExportButton, Report } from './report/report';
import { useView } from './report/use-view';
import { useStrings } from './strings';

export function OverviewPage(): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  const period = usePeriod('sixMonths');
  const filters = useFilters();
  const viewing = useView({
    title: t('title'),
    filters: { ...period.query, ...filters.query },
    facts: filters.facts,
  });

  const actions = (
    <>
      {isAdmin && (
        <LinkButton to="/analytics/fairness">
          <Scale />
          {t('fairness')}
        </LinkButton>
      )}
      <ExportButton viewing={viewing} />
    </>
  );

  return (
    <Page title={t('title')} subtitle={t('subtitle')} actions={actions}>
      <FilterBar period={period} filters={filters} />
      <Report viewing={viewing} nextStep={<LinkButton to="/jobs">{t('goToJobs')}</LinkButton>} />
    </Page>
  );
}
