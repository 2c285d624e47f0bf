import type { BoardResults, ReportFilters } from '@muster/contracts';
import type { Days } from '@muster/time/days';
import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { DataTable, Flex, Text, TextLink, type Column } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { paramsOf, searchWith } from '../analytics/report/open-list';
import { useDollars } from './dollars';
import { useStrings } from './strings';

type Row = BoardResults & { _id: string };

/** A share of nothing is no data. */
export const conversionOf = (applications: number, clicks: number): number | null =>
  clicks === 0 ? null : (applications / clicks) * 100;

export function ResultsTable({
  rows,
  filters,
}: {
  rows: BoardResults[];
  filters: ReportFilters & Days;
}): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const dollars = useDollars();
  const sources = useQuery(apiQuery('GET /analytics', { query: filters })).data?.data.sources;

  // The reports also count applicants who were added by hand, and drop deleted ones, so their list may differ.
  const listed = (row: BoardResults, name: 'applications' | 'hires'): ReactNode => {
    const behind = sources?.find(({ source }) => source === row.board)?.[name];
    const text = format.number(row[name]);
    if (!behind?.count || behind.count !== row[name]) return text;
    const { from, to, jobId } = filters;
    return (
      <TextLink
        to={`/analytics${searchWith('', { from, to, jobId, ...paramsOf(behind.list) })}`}
        aria-label={`${row.name}, ${t(`results.${name}`)}: ${text}`}
        display="inline-block"
        minW="6"
        py="0.5"
        textDecoration="underline dotted"
        textUnderlineOffset="0.25em"
      >
        {text}
      </TextLink>
    );
  };
  const orNoData = (value: number | null, textOf: (value: number) => string): string =>
    value === null ? t('results.noData') : textOf(value);

  const figures: { header: string; cell(row: BoardResults): ReactNode }[] = [
    ...(['postings', 'views', 'clicks'] as const).map((name) => ({
      header: t(`results.${name}`),
      cell: (row: BoardResults) => format.number(row[name]),
    })),
    { header: t('results.applications'), cell: (row) => listed(row, 'applications') },
    {
      header: t('results.conversion'),
      cell: (row) => orNoData(conversionOf(row.applications, row.clicks), format.percent),
    },
    { header: t('results.hires'), cell: (row) => listed(row, 'hires') },
    { header: t('results.cost'), cell: ({ cost }) => dollars(cost) },
    { header: t('results.costPerHire'), cell: ({ costPerHire }) => orNoData(costPerHire, dollars) },
  ];
  const columns: Column<Row>[] = [
    {
      header: t('results.board'),
      cell: (row) => (
        <>
          <Text fontWeight="medium" overflowWrap="anywhere">
            {row.name}
          </Text>
          <Flex hideFrom="xl" wrap="wrap" align="baseline" columnGap="3" color="fg.muted">
            {figures.map(({ header, cell }) => (
              <span key={header}>
                {t('labelled', { label: header })} {cell(row)}
              </span>
            ))}
          </Flex>
        </>
      ),
    },
    ...figures.map((figure): Column<Row> => ({ ...figure, from: 'xl', width: '6.5rem', align: 'end' })),
  ];
  return (
    <DataTable
      label={t('results.byBoard')}
      columns={columns}
      rows={rows.map((row) => ({ ...row, _id: row.board }))}
    />
  );
}
