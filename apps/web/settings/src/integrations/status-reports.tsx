import type { ReportedProvider } from '@muster/contracts/plain';
import { api, apiQuery, refreshAfter, useQuery } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import {
  ActionButton,
  Badge,
  Box,
  Flex,
  Loaded,
  Notice,
  ProviderFailure,
  RowsSkeleton,
  Stack,
  Text,
  TextLink,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

/** What a provider has heard of its applicants, and what it has not. */
export function StatusReports({ provider }: { provider: ReportedProvider }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const params = { provider };
  const state = useQuery(apiQuery('GET /job-distribution/status-reports/:provider', { params }));
  const title = t(`reports.titles.${provider}`);

  async function retry(): Promise<void> {
    await api('POST /job-distribution/status-reports/:provider/retry', { params });
    refreshAfter('job.reports-changed');
  }

  return (
    <Loaded query={state} failure={t('reports.loadFailed')} skeleton={<RowsSkeleton rows={1} />}>
      {({ data: { sent, lastSentAt, waiting, failure, refused, refusals } }) => (
        <Stack role="group" aria-label={title} gap="3">
          <Flex align="center" wrap="wrap" columnGap="6" rowGap="2">
            <Box flex="1 1 18rem" minW="0">
              <Text fontWeight="medium">{title}</Text>
              <Text mt="1" textStyle="detail" color="fg.muted">
                {t('reports.purpose')}{' '}
                {lastSentAt
                  ? t('reports.sent', { sent: format.number(sent), time: format.dateTime(lastSentAt) })
                  : t('reports.none')}{' '}
                {waiting > 0 && t('reports.waiting', { waiting: format.number(waiting) })}
              </Text>
            </Box>
            {(refused > 0 || (failure && failure.code !== 'not-configured')) && (
              <ActionButton run={retry} success={t('reports.retrying')} failure={t('reports.retryFailed')}>
                {t('reports.retry')}
              </ActionButton>
            )}
          </Flex>
          {failure && (
            <Notice tone="warning">
              {failure.code === 'not-configured' ? (
                t('reports.noCredentials')
              ) : (
                <ProviderFailure {...failure} />
              )}
              {failure.retryAt && (
                <Text>{t('reports.nextTry', { time: format.dateTime(failure.retryAt) })}</Text>
              )}
            </Notice>
          )}
          {refused > 0 && (
            <Notice tone="error" title={t('reports.refused', { refused: format.number(refused) })}>
              <Stack as="ul" mt="2" gap="2">
                {refusals.map(({ applicantId, status, detail }, index) => (
                  <Flex as="li" key={index} align="center" wrap="wrap" columnGap="2">
                    <Badge>{common(`applicantStatus.${status}`)}</Badge>
                    <Text overflowWrap="anywhere">{detail}</Text>
                    <TextLink to={`/applicants/${applicantId}`} textDecoration="underline">
                      {t('reports.open')}
                    </TextLink>
                  </Flex>
                ))}
              </Stack>
            </Notice>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
