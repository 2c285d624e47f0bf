import { apiQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, Card, Grid, Loaded, Skeleton, Text, TextLink } from '@muster/web/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useJobFigures } from './queries';

const COUNTS = ['boards', 'postings', 'views', 'clicks', 'applications'] as const;

export function DistributionSummary(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { data: stats, isError } = useQuery(apiQuery('GET /job-distribution/stats'));
  const unknown = isError ? t('dashboard.stats.failed') : '…';
  const wait = (hours: number): string =>
    hours > 0 ? t('dashboard.distribution.hours', { hours }) : t('dashboard.noData');
  return (
    <Card
      title={t('dashboard.distribution.title')}
      aside={<TextLink to="/job-distribution/analytics">{t('dashboard.distribution.open')}</TextLink>}
    >
      <Loaded
        query={useJobFigures()}
        failure={t('dashboard.distribution.failed')}
        skeleton={<Skeleton h="20" />}
      >
        {({ data: { distribution } }) => {
          const { conversionRate, monthSpend, monthlyBudget } = distribution;
          const figures = [
            ...COUNTS.map((name) => [name, format.number(distribution[name])] as const),
            [
              'conversion',
              conversionRate === null ? t('dashboard.noData') : format.percent(conversionRate),
            ] as const,
            ['reach', stats ? format.number(stats.data.averageReach) : unknown] as const,
            ['response', stats ? wait(stats.data.responseTime) : unknown] as const,
          ];
          const money = {
            spent: format.money(monthSpend, 'USD'),
            budget: format.money(monthlyBudget, 'USD'),
          };
          return (
            <>
              <Grid as="dl" gap="4" templateColumns={{ base: 'repeat(2, 1fr)', md: 'repeat(4, 1fr)' }}>
                {figures.map(([name, value]) => (
                  <div key={name}>
                    <Box as="dt" textStyle="detail" color="fg.muted">
                      {t(`dashboard.distribution.${name}`)}
                    </Box>
                    <Box as="dd" fontSize="lg" fontWeight="semibold" fontVariantNumeric="tabular-nums">
                      {value}
                    </Box>
                  </div>
                ))}
              </Grid>
              <Text mt="3" fontSize="xs" color="fg.muted">
                {t('dashboard.distribution.about')}{' '}
                {monthSpend + monthlyBudget > 0 &&
                  t(
                    monthlyBudget > 0 ? 'dashboard.distribution.spentOf' : 'dashboard.distribution.spent',
                    money,
                  )}
              </Text>
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
