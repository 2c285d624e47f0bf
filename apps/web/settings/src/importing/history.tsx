import { apiPages, useInfiniteQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, Card, List, ListRow, Loaded, LoadMore, RowLink, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { StateBadge } from './state-badge';
import { useStrings } from './strings';

export function History(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const imports = useInfiniteQuery(apiPages('GET /imports'));
  if (imports.data?.total === 0) return null;

  return (
    <Card flush title={t('history.title')}>
      <Loaded query={imports} failure={t('history.failed')}>
        {({ rows }) => (
          <List>
            {rows.map(({ _id, fileName, state, by, createdAt, counts }) => (
              <ListRow key={_id}>
                <Box flex="1" minW="0">
                  <RowLink to={`/settings/import?import=${_id}`}>{fileName || t('unnamed')}</RowLink>
                  <Text fontSize="xs" color="fg.muted">
                    {[
                      format.dateTime(createdAt),
                      by.name,
                      state === 'done' && t('history.added', { added: counts.added }),
                      state === 'done' &&
                        counts.refused > 0 &&
                        t('history.refused', { refused: counts.refused }),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                </Box>
                <StateBadge state={state} />
              </ListRow>
            ))}
          </List>
        )}
      </Loaded>
      {imports.hasNextPage && <LoadMore query={imports} failure={t('history.failed')} />}
    </Card>
  );
}
