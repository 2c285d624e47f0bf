import type { AnalyticsReport } from '@muster/contracts';
import type { Days } from '@muster/time/days';
import { apiQuery, useQuery } from '@muster/web/api';
import { Box, Loaded, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useDaysText } from '../period/use-period';
import { tableOf } from '../tables/report-tables';
import type { Figure, Table } from '../tables/table';
import { useWords } from '../tables/words';
import { FiguresTable, Totals } from './figures-table';
import { isMetric } from './metric';
import type { View } from './view';

/** Makes its figures open the applicants of those days, not of the page's. */
function dated(table: Table, days: Days): Table {
  const date = (figure: Figure): Figure =>
    figure.behind
      ? { ...figure, behind: { ...figure.behind, list: { ...days, ...figure.behind.list } } }
      : figure;
  return {
    ...table,
    rows: table.rows.map((row) => ({ ...row, figures: row.figures.map(date) })),
    totals: table.totals.map(date),
  };
}

function Compared({ view, table }: { view: View; table: Table }): ReactNode {
  const words = useWords();
  const { period, trend } = view.report;
  const query = useQuery(
    apiQuery('GET /analytics', { query: { ...view.filters, ...period.before, interval: trend.interval } }),
  );
  const earlierOf = (report: AnalyticsReport): Table =>
    dated(tableOf(table.id, report, words), period.before);
  const days = useDaysText()(period.before);
  const heading = `${words.t('periodBefore')}: ${days}`;
  // The rows of a trend are other days in another period, so they cannot be paired.
  const isApart = table.rowsAre === 'period';
  const before = query.data && !isApart ? earlierOf(query.data.data) : undefined;

  return (
    <>
      {!isApart && (
        <Text textStyle="detail" color="fg.muted">
          {words.t('beforeBeneath', { days })}
        </Text>
      )}
      <Box>
        <Totals table={table} before={before} />
        <FiguresTable table={table} before={before} />
      </Box>
      {isApart && <Text textStyle="heading">{heading}</Text>}
      <Loaded query={query} failure={words.t('beforeFailed')} skeleton={null}>
        {({ data }) => isApart && <FiguresTable table={earlierOf(data)} label={heading} />}
      </Loaded>
    </>
  );
}

/** Every row and column of a card, with its definition and the period before. */
export function FullAnalysis({ view, table }: { view: View; table: Table }): ReactNode {
  const { t } = useWords();
  return (
    <Stack gap="4">
      <Text px="3" py="2.5" borderRadius="l2" bg="bg.muted" textStyle="detail">
        {t(`cards.${table.id}.definition`)}
      </Text>
      {isMetric(table.id) ? <FiguresTable table={table} /> : <Compared view={view} table={table} />}
    </Stack>
  );
}
