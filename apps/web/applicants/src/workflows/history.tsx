import { apiPages, exporterOf, useInfiniteQuery } from '@muster/web/api';
import {
  Card,
  EmptyState,
  ExportMenu,
  Flex,
  List,
  ListRow,
  Loaded,
  LoadMore,
  oneOf,
  Select,
  Stack,
  useUrlState,
} from '@muster/web/ui';
import { History as HistoryIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { RunReport } from './run-report';
import { useStrings } from './strings';

const FILTERS = ['matched', 'waiting', 'failed', 'stopped', 'unmatched'] as const;

interface HistoryProps {
  of: { workflowId?: string; applicantId?: string };
  /** Further controls, beside the filter. */
  children: ReactNode;
}

export function History({ of, children }: HistoryProps): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const state = oneOf(FILTERS, params.get('runs')) ?? 'matched';
  const runs = useInfiniteQuery(apiPages('GET /workflow-runs', { query: { ...of, state, limit: 20 } }));
  return (
    <Stack gap="3">
      <Flex gap="2" wrap="wrap">
        <Select
          aria-label={t('history.filter')}
          root={{ w: 'auto' }}
          value={state}
          options={FILTERS.map((value) => ({
            value,
            label: value === 'matched' ? t('history.all') : t(`runStates.${value}`),
          }))}
          onChange={({ target }) => setParams({ runs: target.value }, { replace: true })}
        />
        {children}
        {!of.applicantId && <ExportMenu save={exporterOf('GET /exports/workflow-runs', { ...of, state })} />}
      </Flex>
      <Card flush>
        <Loaded query={runs} failure={t('history.failed')}>
          {({ rows }) =>
            rows.length === 0 ? (
              <EmptyState
                icon={<HistoryIcon />}
                title={t('history.empty')}
                description={t('history.aboutEmpty')}
              />
            ) : (
              <List aria-label={t('history.title')}>
                {rows.map((run) => (
                  <ListRow key={run._id} py="3">
                    <RunReport run={run} namesApplicant={!of.applicantId} />
                  </ListRow>
                ))}
              </List>
            )
          }
        </Loaded>
        <LoadMore query={runs} failure={t('history.failed')} />
      </Card>
    </Stack>
  );
}
