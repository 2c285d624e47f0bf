import type { ErasureReport } from '@muster/contracts';
import { apiPages, useInfiniteQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Badge, Box, Card, Flex, List, ListRow, Loaded, LoadMore, Text } from '@muster/web/ui';
import { Check, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

function ErasureRow({ erasure }: { erasure: ErasureReport }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { reason, by, peopleCount, applicationCount, services, startedAt, completedAt } = erasure;
  const counts = [
    t('erasures.people', { count: peopleCount }),
    t('erasures.applications', { count: applicationCount }),
  ];
  const details = [t(`erasures.reasons.${reason}`), by?.name, format.dateTime(startedAt)];
  return (
    <ListRow flexWrap="wrap" rowGap="2">
      <Box flex="1 1 14rem" minW="0">
        <Text fontWeight="medium">{counts.join(', ')}</Text>
        <Text textStyle="detail" color="fg.muted">
          {details.filter(Boolean).join(' · ')}
        </Text>
      </Box>
      <Flex gap="1.5" wrap="wrap">
        {completedAt ? (
          <Badge tone="success">
            <Check />
            {t('erasures.complete')}
          </Badge>
        ) : (
          services.map(({ name, isDone }) => (
            <Badge key={name} tone={isDone ? 'success' : 'neutral'}>
              {isDone ? <Check /> : <Clock />}
              {t(isDone ? 'erasures.serviceDone' : 'erasures.serviceWaiting', {
                service: t(`erasures.services.${name}`),
              })}
            </Badge>
          ))
        )}
      </Flex>
    </ListRow>
  );
}

export function ErasuresCard(): ReactNode {
  const t = useStrings();
  const erasures = useInfiniteQuery(apiPages('GET /privacy/erasures', { query: { limit: 10 } }));
  return (
    <Card flush title={t('erasures.title')}>
      <Loaded query={erasures} failure={t('loadFailed')}>
        {({ rows }) =>
          rows.length === 0 ? (
            <Text px="4" py="3" textStyle="detail" color="fg.muted">
              {t('erasures.none')}
            </Text>
          ) : (
            <>
              <List>
                {rows.map((erasure) => (
                  <ErasureRow key={erasure._id} erasure={erasure} />
                ))}
              </List>
              {erasures.hasNextPage && <LoadMore query={erasures} failure={t('loadFailed')} />}
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
