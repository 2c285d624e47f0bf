import { apiPages, useInfiniteQuery } from '@muster/web/api';
import { Card, EmptyState, Flex, List, Loaded, LoadMore, Select, useUrlState } from '@muster/web/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { RecordRequest } from './record-request';
import { RequestRow } from './request-row';
import { useStrings } from './strings';

const STATES = ['open', 'closed'] as const;

export function RequestsCard(): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const state = params.get('requests') === 'closed' ? 'closed' : 'open';
  const requests = useInfiniteQuery(apiPages('GET /privacy/requests', { query: { state, limit: 20 } }));
  return (
    <Card
      flush
      title={t('requests.title')}
      aside={
        <Flex gap="2" py="1" wrap="wrap" color="fg">
          <Select
            aria-label={t('requests.which')}
            value={state}
            options={STATES.map((value) => ({ value, label: t(`requests.states.${value}`) }))}
            onChange={({ target }) =>
              setParams({ requests: target.value === 'closed' ? 'closed' : undefined }, { replace: true })
            }
          />
          <RecordRequest />
        </Flex>
      }
    >
      <Loaded query={requests} failure={t('loadFailed')}>
        {({ rows }) =>
          rows.length === 0 ? (
            <EmptyState
              py="6"
              icon={<ShieldCheck />}
              title={t(`requests.none.${state}`)}
              description={t('requests.how')}
            />
          ) : (
            <>
              <List>
                {rows.map((request) => (
                  <RequestRow key={request._id} request={request} />
                ))}
              </List>
              {requests.hasNextPage && <LoadMore query={requests} failure={t('loadFailed')} />}
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
