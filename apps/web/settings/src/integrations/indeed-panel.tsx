import { api, apiQuery, queryClient, refreshAfter, useQuery, type Answer } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { userStorage } from '@muster/web/session';
import {
  ActionButton,
  Badge,
  Box,
  Button,
  ConfirmDialog,
  Facts,
  Flex,
  Loaded,
  Notice,
  RowsSkeleton,
  Stack,
  Text,
  TextLink,
  toast,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { ConnectionOutcome, PENDING_FLAG } from './connection-outcome';
import { useStrings } from './strings';
import { SyncSettings } from './sync-settings';

type State = Answer<'GET /indeed/settings'>['data'];

const query = apiQuery('GET /indeed/settings');

/** Also after a failure, which may be that the account must be connected again. */
async function changing(call: Promise<unknown>): Promise<void> {
  await call.finally(() => queryClient.invalidateQueries({ queryKey: query.queryKey }));
  refreshAfter('job.boards-changed');
}

function ConnectButton({ label }: { label: string }): ReactNode {
  const t = useStrings();
  async function connect(): Promise<void> {
    const { url } = await api('GET /indeed/auth-url');
    if (!url) return void toast.error(t('indeed.invalidResponse'));
    userStorage.set(PENDING_FLAG, true);
    location.assign(url);
  }
  return (
    <ActionButton run={connect} failure={t('indeed.connectFailed')}>
      {label}
    </ActionButton>
  );
}

function ConnectionActions({ needsReconnect, jobPostingsEnabled }: State): ReactNode {
  const t = useStrings();
  const [isLeaving, setLeaving] = useState(false);
  async function disconnect(): Promise<void> {
    await changing(api('POST /indeed/disconnect'));
    toast.success(t('indeed.disconnected'));
  }
  return (
    <Flex gap="2" wrap="wrap">
      {jobPostingsEnabled && (
        <ActionButton
          run={() => changing(api('POST /indeed/sync'))}
          success={t('indeed.syncing')}
          failure={t('indeed.syncFailed')}
        >
          {t('indeed.sync')}
        </ActionButton>
      )}
      {!needsReconnect && (
        <ActionButton
          run={() => changing(api('POST /indeed/refresh-token'))}
          success={t('indeed.refreshed')}
          failure={t('indeed.refreshFailed')}
        >
          {t('indeed.refresh')}
        </ActionButton>
      )}
      <Button onClick={() => setLeaving(true)}>{t('indeed.disconnect')}</Button>
      <ConfirmDialog
        open={isLeaving}
        title={t('indeed.disconnectTitle')}
        description={t('indeed.disconnectWarning')}
        action={t('indeed.disconnect')}
        failure={t('indeed.disconnectFailed')}
        onConfirm={disconnect}
        onClose={() => setLeaving(false)}
      />
    </Flex>
  );
}

function ConnectionFacts({ employerName, email, tokenExpiry, lastSyncDate, postings }: State): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const timeOr = (instant: string | undefined, otherwise = ''): string =>
    instant ? format.dateTime(instant) : otherwise;
  return (
    <Facts
      overflowWrap="anywhere"
      templateColumns={{ sm: 'repeat(2, minmax(0, 1fr))', lg: 'repeat(3, minmax(0, 1fr))' }}
      facts={[
        { label: t('indeed.employer'), value: employerName },
        { label: t('indeed.email'), value: email },
        { label: t('indeed.tokenExpiry'), value: timeOr(tokenExpiry) },
        { label: t('indeed.held'), value: format.number(postings.held) },
        { label: t('indeed.lastSync'), value: timeOr(lastSyncDate, t('indeed.never')) },
        { label: t('indeed.nextSync'), value: timeOr(postings.nextUpdateAt, t('indeed.nonePlanned')) },
      ]}
    />
  );
}

function StateBadge({ enabled, configured, needsReconnect, credentialsRefused }: State): ReactNode {
  const t = useStrings();
  if (!configured)
    return <Badge tone={enabled ? 'warning' : 'neutral'}>{t('credentials.notConfigured')}</Badge>;
  if (credentialsRefused) return <Badge tone="error">{t('indeed.refused')}</Badge>;
  if (needsReconnect) return <Badge tone="warning">{t('indeed.lapsed')}</Badge>;
  return (
    <Badge tone={enabled ? 'success' : 'neutral'}>
      {t(enabled ? 'indeed.connected' : 'indeed.notConnected')}
    </Badge>
  );
}

export function IndeedPanel(): ReactNode {
  const t = useStrings();
  const state = useQuery(query);
  return (
    <Stack role="group" aria-label={t('indeed.name')} gap="4">
      <ConnectionOutcome />
      <Loaded query={state} failure={t('indeed.loadFailed')} skeleton={<RowsSkeleton rows={2} />}>
        {({ data }) => (
          <>
            <Flex align="center" wrap="wrap" columnGap="6" rowGap="2">
              <Box flex="1 1 18rem" minW="0">
                <Flex align="center" wrap="wrap" columnGap="2">
                  <Text as="h3" fontWeight="medium">
                    {t('indeed.name')}
                  </Text>
                  <StateBadge {...data} />
                </Flex>
                {!(data.enabled && data.configured) && (
                  <Text mt="1" textStyle="detail" color="fg.muted" overflowWrap="anywhere">
                    {t(data.configured ? 'indeed.invitation' : 'indeed.needsApp')}{' '}
                    {t('indeed.redirect', { url: data.redirectUrl })}
                  </Text>
                )}
              </Box>
              {data.enabled ? (
                <ConnectionActions {...data} />
              ) : (
                data.configured && <ConnectButton label={t('indeed.connect')} />
              )}
            </Flex>
            {data.credentialsRefused && data.configured && (
              <Notice tone="error">{t('indeed.refusedNotice')}</Notice>
            )}
            {data.needsReconnect && (
              <Notice tone="warning" actions={<ConnectButton label={t('indeed.reconnect')} />}>
                {t('indeed.lapsedNotice')}
              </Notice>
            )}
            {data.postings.failed > 0 && (
              <Notice tone="error">
                {t('indeed.failedPostings', { failed: data.postings.failed })}{' '}
                <TextLink to="/job-distribution" textDecoration="underline">
                  {t('indeed.seeWhy')}
                </TextLink>
              </Notice>
            )}
            {data.enabled && <ConnectionFacts {...data} />}
            {data.enabled && (
              <SyncSettings saved={data} onSave={(body) => changing(api('PUT /indeed/settings', { body }))} />
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
