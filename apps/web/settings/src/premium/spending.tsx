import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, Facts, Loaded, RowsSkeleton, Stack, Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

export function Spending(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const overview = useQuery(apiQuery('GET /job-distribution/analytics/overview'));
  const dollars = (amount: number): string => format.money(amount, 'USD', { cents: true });

  return (
    <Loaded query={overview} failure={t('spending.failed')} skeleton={<RowsSkeleton rows={2} />}>
      {({ data: { totalSpend, monthSpend, monthlyBudget, jobsPosted, applicationsReceived } }) => (
        <Stack gap="3">
          <Facts
            templateColumns="repeat(auto-fit, minmax(7.5rem, 1fr))"
            facts={[
              { label: t('spending.month'), value: dollars(monthSpend) },
              {
                label: t('spending.budget'),
                value: monthlyBudget ? dollars(monthlyBudget) : t('spending.none'),
              },
              { label: t('spending.total'), value: dollars(totalSpend) },
              { label: t('spending.jobs'), value: format.number(jobsPosted) },
              { label: t('spending.applications'), value: format.number(applicationsReceived) },
            ]}
          />
          {monthlyBudget > 0 && (
            <Stack gap="1.5">
              <Box aria-hidden h="1.5" borderRadius="full" bg="bg.emphasized" overflow="clip">
                <Box
                  h="full"
                  bg={monthSpend > monthlyBudget ? 'orange.solid' : 'accent.solid'}
                  style={{ width: `${Math.min(monthSpend / monthlyBudget, 1) * 100}%` }}
                />
              </Box>
              <Text textStyle="detail">
                {t(monthSpend > monthlyBudget ? 'spending.over' : 'spending.left', {
                  amount: dollars(Math.abs(monthlyBudget - monthSpend)),
                })}
              </Text>
            </Stack>
          )}
          <Text textStyle="detail" color="fg.muted">
            {t('spending.about')}{' '}
            <TextLink to="/job-distribution/analytics" textDecoration="underline">
              {t('spending.open')}
            </TextLink>
          </Text>
        </Stack>
      )}
    </Loaded>
  );
}
