import { api, apiQuery, queryClient, useMutation, useQuery } from '@muster/web/api';
import {
  Button,
  Card,
  CopyLink,
  Flex,
  Loaded,
  RowsSkeleton,
  Stack,
  Text,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { ConfirmButton } from './confirm-button';
import { useStrings } from './strings';

export function FeedCard(): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const options = apiQuery('GET /interviews/me/feed');
  const query = useQuery(options);
  // Shown at once, so that nobody copies an address that has just ended.
  const change = async (route: `${'POST' | 'DELETE'} /interviews/me/feed`): Promise<void> =>
    void queryClient.setQueryData(options.queryKey, await api(route));
  const renew = (): Promise<void> => change('POST /interviews/me/feed');
  const create = useMutation({
    mutationFn: renew,
    onError: (error) => void toast.error(messageOf(error, t('saveFailed'))),
  });

  return (
    <Card title={t('feed.title')}>
      <Loaded query={query} failure={t('loadFailed')} skeleton={<RowsSkeleton rows={2} />}>
        {({ data: { url } }) => (
          <Stack gap="4">
            <Text textStyle="detail" color="fg.muted">
              {t('feed.about')}
            </Text>
            {url && <CopyLink label={t('feed.address')} url={url} />}
            <Flex gap="2" wrap="wrap">
              {url ? (
                <>
                  <ConfirmButton label={t('feed.renew')} warning={t('feed.warning')} action={renew} />
                  <ConfirmButton
                    label={t('feed.revoke')}
                    warning={t('feed.warning')}
                    action={() => change('DELETE /interviews/me/feed')}
                  />
                </>
              ) : (
                <Button busy={create.isPending} onClick={() => create.mutate()}>
                  {t('feed.create')}
                </Button>
              )}
            </Flex>
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
