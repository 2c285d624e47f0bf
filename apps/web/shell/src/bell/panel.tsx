import { api, apiPages, refreshAfter, useInfiniteQuery, useMutation } from '@muster/web/api';
import {
  Box,
  Button,
  EmptyState,
  Flex,
  LinkButton,
  Loaded,
  LoadMore,
  Text,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { BellOff, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { NotificationRow } from './notification-row';
import { useStrings } from './strings';

const PAGE_SIZE = 20;

export function Panel({ onLeave }: { onLeave(): void }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const list = useInfiniteQuery(apiPages('GET /notifications', { query: { limit: PAGE_SIZE } }));
  const marking = useMutation({
    mutationFn: (ids: string[] | undefined) => api('POST /notifications/read', { body: { ids } }),
    async onSuccess() {
      refreshAfter('notification.changed');
      // Until then, the rows are shown as read in advance.
      await list.refetch();
    },
    onError: (error) => toast.error(messageOf(error, t('markFailed'))),
  });
  const isBeingMarked = (id: string): boolean =>
    marking.isPending && (marking.variables?.includes(id) ?? true);

  return (
    <Flex direction="column" maxH="min(36rem, 100dvh - 4.5rem)">
      <Flex align="center" wrap="wrap" minH="11" ps="4" pe="2" py="1" borderBottomWidth="1px" flexShrink="0">
        <Text as="h2" flex="1" fontWeight="semibold">
          {t('title')}
        </Text>
        {!!list.data?.total && (
          <Button variant="ghost" px="2" onClick={() => marking.mutate(undefined)}>
            {t('markAll')}
          </Button>
        )}
        <LinkButton
          to="/settings"
          variant="ghost"
          px="0"
          aria-label={t('settings')}
          title={t('settings')}
          onClick={onLeave}
        >
          <Settings />
        </LinkButton>
      </Flex>
      <Box overflowY="auto" overscrollBehavior="contain">
        <Loaded query={list} failure={t('failed')}>
          {({ rows }) =>
            rows.length === 0 ? (
              <EmptyState icon={<BellOff />} title={t('empty')} description={t('emptyHint')} />
            ) : (
              <Box as="ul" divideY="1px">
                {rows.map((row) => (
                  <NotificationRow
                    key={row._id}
                    notification={{ ...row, isRead: row.isRead || isBeingMarked(row._id) }}
                    onRead={() => marking.mutate([row._id])}
                    onLeave={onLeave}
                  />
                ))}
              </Box>
            )
          }
        </Loaded>
        {(list.data?.total ?? 0) > PAGE_SIZE && <LoadMore query={list} failure={t('failed')} />}
      </Box>
    </Flex>
  );
}
