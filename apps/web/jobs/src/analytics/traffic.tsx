import type { JobFigures } from '@muster/contracts';
import type { Answer } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  Box,
  Card,
  chakra,
  DataTable,
  EmptyState,
  oneOf,
  Select,
  Text,
  useUrlState,
  type Column,
  useSourceName,
} from '@muster/web/ui';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { TimeChart } from './charts/time-chart';
import { COUNTS, FigureRow, FIGURES, useFigureText } from './figures';
import { useDaysText } from './period/use-period';
import { useStrings as useReportStrings } from './strings';

type Row = JobFigures & { _id: string; name: string };

const hasAny = (figures: JobFigures): boolean => COUNTS.some((name) => figures[name] > 0);

/** Without a click there is no conversion rate, though the API says 0. */
function useTrafficText(): ReturnType<typeof useFigureText> {
  const t = useReportStrings();
  const textOf = useFigureText();
  return (figures, name) =>
    name === 'conversionRate' && figures.clicks === 0 ? t('noData') : textOf(figures, name);
}

function TrafficTable({ label, header, rows }: { label: string; header: string; rows: Row[] }): ReactNode {
  const t = useStrings();
  const textOf = useTrafficText();
  const columns: Column<Row>[] = [
    {
      header,
      cell: (row) => (
        <>
          <Text fontWeight="medium">{row.name}</Text>
          <Text hideFrom="md" color="fg.muted">
            {FIGURES.map((name) => `${t(`figures.${name}`)} ${textOf(row, name)}`).join(' · ')}
          </Text>
        </>
      ),
    },
    ...FIGURES.map((name): Column<Row> => ({
      header: t(`figures.${name}`),
      from: 'md',
      width: '28',
      align: 'end',
      cell: (row) => textOf(row, name),
    })),
  ];
  return <DataTable label={label} columns={columns} rows={rows} />;
}

export function Traffic({ traffic }: { traffic: Answer<'GET /jobs/:id/analytics'>['data'] }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const textOf = useTrafficText();
  const daysText = useDaysText();
  const sourceName = useSourceName();
  const [params, setParams] = useUrlState();
  const figure = oneOf(COUNTS, params.get('figure')) ?? 'views';
  const { total, byDay, bySource, timeZone } = traffic;

  const chooseFigure = (
    <Select
      aria-label={t('analytics.figure')}
      options={COUNTS.map((value) => ({ value, label: t(`figures.${value}`) }))}
      value={figure}
      onChange={({ target }) => setParams({ figure: target.value }, { replace: true })}
    />
  );

  return (
    <>
      <Card>
        <FigureRow
          figures={FIGURES.map((name) => ({ label: t(`figures.${name}`), value: textOf(total, name) }))}
        />
      </Card>
      {hasAny(total) ? (
        <>
          <Card flush title={t('analytics.byDay')} aside={chooseFigure}>
            <Box p="4">
              <TimeChart
                label={t('analytics.chart', { figure: t(`figures.${figure}`) })}
                interval="day"
                series={[t(`figures.${figure}`)]}
                points={byDay.map(({ date, ...day }) => ({
                  date,
                  name: daysText({ from: date, to: date }),
                  values: [day[figure]],
                }))}
              />
            </Box>
            <chakra.details borderTopWidth="1px">
              <chakra.summary
                px="4"
                py="2.5"
                textStyle="detail"
                color="fg.muted"
                cursor="pointer"
                outlineOffset="-2px"
              >
                {t('analytics.asTable')}
              </chakra.summary>
              <TrafficTable
                label={t('analytics.byDay')}
                header={t('analytics.day')}
                rows={byDay
                  .filter(hasAny)
                  .toReversed()
                  .map((day) => ({ ...day, _id: day.date, name: format.longDate(day.date) }))}
              />
            </chakra.details>
          </Card>
          <Card flush title={t('analytics.bySource')}>
            <TrafficTable
              label={t('analytics.bySource')}
              header={t('analytics.source')}
              rows={bySource.map((row) => ({
                ...row,
                _id: row.source,
                name: sourceName(row.source),
              }))}
            />
          </Card>
        </>
      ) : (
        <Card>
          <EmptyState
            icon={<ChartColumn />}
            title={t('analytics.empty')}
            description={t('analytics.emptyHint')}
          />
        </Card>
      )}
      <Text maxW="80ch" textStyle="detail" color="fg.muted">
        {t('analytics.method', { zone: format.zone(timeZone) })}
      </Text>
    </>
  );
}
