import { apiQuery, useQuery } from '@muster/web/api';
import { stringsLoaded } from '@muster/web/i18n';
import { Button, Center, Loaded, Popover } from '@muster/web/ui';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const LARGEST_SHOWN = 99;

function LazyPanel({ onLeave }: { onLeave(): void }): ReactNode {
  const t = useStrings();
  // A query rather than `lazy`, which could not try again after a failure.
  const chunk = useQuery({
    queryKey: ['bell panel'],
    staleTime: Infinity,
    queryFn: async () => {
      const { Panel } = await import(/* webpackChunkName: "bell" */ '../bell/panel');
      await stringsLoaded();
      return { Panel };
    },
  });
  return (
    <Loaded query={chunk} failure={t('bell.title')}>
      {({ Panel }) => <Panel onLeave={onLeave} />}
    </Loaded>
  );
}

export function BellButton(): ReactNode {
  const t = useStrings();
  const total = useQuery(apiQuery('GET /notifications/unread')).data?.data.total ?? 0;
  return (
    <Popover
      label={t('bell.title')}
      placement="bottom-end"
      w="26rem"
      p="0"
      trigger={
        <Button variant="ghost" px="0" aria-label={t(total > 0 ? 'bell.unread' : 'bell.title', { total })}>
          <Bell />
          {total > 0 && (
            <Center
              position="absolute"
              top="-0.5"
              insetStart="4"
              minW="4"
              h="4"
              px="1"
              borderRadius="full"
              bg="accent.solid"
              color="accent.contrast"
              fontSize="10px"
              fontWeight="semibold"
            >
              {total > LARGEST_SHOWN ? `${LARGEST_SHOWN}+` : total}
            </Center>
          )}
        </Button>
      }
    >
      {(close) => <LazyPanel onLeave={close} />}
    </Popover>
  );
}
