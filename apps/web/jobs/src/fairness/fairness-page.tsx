import { apiQuery, keepPreviousData, useQuery } from '@muster/web/api';
import { useIsAdmin } from '@muster/web/session';
import { Card, EmptyState, Loaded, Notice, Page, Select, useUrlState } from '@muster/web/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Asking } from './asking';
import { AuditorExports } from './auditor-exports';
import { Definitions } from './definitions';
import { Report } from './report';
import { useStrings } from './strings';

export function FairnessPage(): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  const [params, setParams] = useUrlState();
  const year = params.get('year')?.match(/^2\d{3}$/)?.[0];
  const query = useQuery({
    ...apiQuery('GET /analytics/fairness', { query: { year } }),
    placeholderData: keepPreviousData,
    enabled: isAdmin,
  });
  const report = isAdmin ? query.data?.data : undefined;

  return (
    <Page
      title={t('title')}
      subtitle={t('subtitle')}
      back={{ to: '/analytics', label: t('back') }}
      actions={
        report && (
          <Select
            aria-label={t('year')}
            options={[...new Set([...report.years, report.year])].map((each) => ({
              value: String(each),
              label: t('appliedIn', { year: each }),
            }))}
            value={year ?? String(report.year)}
            onChange={({ target }) => setParams({ year: target.value })}
          />
        )
      }
    >
      {isAdmin ? (
        <>
          <Notice tone="neutral" title={t('disclaimer.title')}>
            {t('disclaimer.text')}
          </Notice>
          <Asking />
          <Loaded query={query} failure={t('failed')}>
            {({ data }) => (
              <>
                <Report report={data} />
                <AuditorExports year={data.year} />
              </>
            )}
          </Loaded>
          <Definitions />
        </>
      ) : (
        <Card>
          <EmptyState icon={<Lock />} title={t('forbidden')} />
        </Card>
      )}
    </Page>
  );
}
