import { apiPages, useInfiniteQuery } from '@muster/web/api';
import { Button, Card, EmptyState, Flex, List, Loaded, LoadMore, useUrlState } from '@muster/web/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { RecordRequest } from './record-request';
import { RequestRow } from './request-row';
import { useStrings } from './strings';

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
        <Flex gap="2" py="1" wrap="wrap">
          <Button
            variant="ghost"
            onClick={() =>
              setParams({ requests: state === 'open' ? 'closed' : undefined }, { replace: true })
            }
          >
            {t(state === 'open' ? 'requests.show.closed' : 'requests.show.open')}
          </Button>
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
