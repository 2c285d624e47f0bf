import { api, apiQuery, queryClient, useQuery } from '@muster/web/api';
import { ActionButton, Card, CopyLink, Flex, Loaded, RowsSkeleton, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { ConfirmButton } from './confirm-button';
import { useStrings } from './strings';

export function FeedCard(): ReactNode {
  const t = useStrings();

  const options = apiQuery('GET /interviews/me/feed');
  const query = useQuery(options);
  // Shown at once, so that nobody copies an address that has just ended.
  const change = async (route: `${'POST' | 'DELETE'} /interviews/me/feed`): Promise<void> =>
    void queryClient.setQueryData(options.queryKey, await api(route));
  const renew = (): Promise<void> => change('POST /interviews/me/feed');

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
                <ActionButton run={renew} failure={t('saveFailed')}>
                  {t('feed.create')}
                </ActionButton>
              )}
            </Flex>
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
