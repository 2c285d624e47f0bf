import type { Answer } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, Card, Grid } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useDaysText } from '../analytics/period/use-period';
import { changeOf } from '../analytics/tables/comparison';
import { useDollars } from './dollars';
import { conversionOf } from './results-table';
import { useStrings } from './strings';

type Results = Answer<'GET /job-distribution/analytics'>['data'];
type Totals = Omit<Results, 'byBoard' | 'previous'>;

const VALUES = {
  views: ({ totalViews }) => totalViews,
  clicks: ({ totalClicks }) => totalClicks,
  applications: ({ totalApplications }) => totalApplications,
  conversion: ({ totalApplications, totalClicks }) => conversionOf(totalApplications, totalClicks),
  hires: ({ totalHires }) => totalHires,
  cost: ({ totalSpend }) => totalSpend,
  costPerHire: ({ totalSpend, totalHires }) =>
    totalHires === 0 ? null : Math.round((totalSpend * 100) / totalHires) / 100,
} satisfies Record<string, (totals: Totals) => number | null>;
type Name = keyof typeof VALUES;
const NAMES = Object.keys(VALUES) as Name[];

export function ResultsTotals({ results }: { results: Results }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const dollars = useDollars();
  const daysText = useDaysText();
  const { previous } = results;

  const textOf = (name: Name, totals: Totals): string => {
    const value = VALUES[name](totals);
    if (value === null) return t('results.noData');
    if (name === 'conversion') return format.percent(value);
    return name === 'cost' || name === 'costPerHire' ? dollars(value) : format.number(value);
  };
  const comparison = (name: Name, before: Totals): string => {
    const change = changeOf(VALUES[name](results), VALUES[name](before));
    const value = textOf(name, before);
    if (!change || name === 'conversion') return t('results.before', { value });
    const signed = (change / 100).toLocaleString(format.locale, {
      style: 'percent',
      signDisplay: 'exceptZero',
    });
    return t('results.changed', { change: signed, value });
  };

  return (
    <Card
      title={t('results.allBoards')}
      aside={previous && t('results.comparedWith', { days: daysText(previous) })}
    >
      <Grid as="dl" gap="4" templateColumns="repeat(auto-fit, minmax(8rem, 1fr))">
        {NAMES.map((name) => (
          <div key={name}>
            <Box as="dt" textStyle="detail" color="fg.muted">
              {t(`results.${name}`)}
            </Box>
            <Box as="dd" textStyle="title" fontSize={{ smDown: 'lg' }}>
              {textOf(name, results)}
            </Box>
            {previous && (
              <Box as="dd" fontSize="xs" color="fg.muted">
                {comparison(name, previous)}
              </Box>
            )}
          </div>
        ))}
      </Grid>
    </Card>
  );
}

export function Definitions(): ReactNode {
  const t = useStrings();
  return (
    <Box as="details" maxW="80ch" textStyle="detail" color="fg.muted">
      <Box as="summary" w="fit-content" py="1" cursor="pointer" fontWeight="medium">
        {t('results.definitions.title')}
      </Box>
      <Grid as="dl" mt="1" columnGap="4" rowGap="1.5" templateColumns={{ sm: 'auto 1fr' }}>
        {(['postings', ...NAMES] as const).flatMap((name) => [
          <Box as="dt" key={name} color="fg">
            {t(`results.${name}`)}
          </Box>,
          <dd key={`${name} means`}>{t(`results.definitions.${name}`)}</dd>,
        ])}
      </Grid>
    </Box>
  );
}
