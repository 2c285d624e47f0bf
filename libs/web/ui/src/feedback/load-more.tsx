import { Flex, Text } from '@chakra-ui/react';
import type { Rows } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../controls/buttons';
import { useErrorMessage } from './error-message';
import { toast } from './toasts';

/** The foot of a list that is read with `apiPages`. */
export function LoadMore({
  query,
  failure,
}: {
  query: UseInfiniteQueryResult<Rows<unknown>>;
  failure: string;
}): ReactNode {
  const t = useCommonStrings();
  const messageOf = useErrorMessage();
  if (!query.data) return null;
  const { rows, total, totalIsExact } = query.data;

  async function loadMore(): Promise<void> {
    const { error } = await query.fetchNextPage();
    if (error) toast.error(messageOf(error, failure));
  }

  return (
    <Flex align="center" justify="space-between" gap="3" minH="11" px="4" py="1.5" borderTopWidth="1px">
      <Text role="status" textStyle="detail" color="fg.muted">
        {t(totalIsExact ? 'paging.shown' : 'paging.shownOfMany', {
          shown: rows.length,
          total: Math.max(total, rows.length),
        })}
      </Text>
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => void loadMore()}>
          {t('paging.more')}
        </Button>
      )}
    </Flex>
  );
}
