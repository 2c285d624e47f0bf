import type { TrendInterval } from '@muster/contracts/plain';
import type { ReactNode } from 'react';
import { BarChart } from '../charts/bar-chart';
import { PieChart } from '../charts/pie-chart';
import { SpreadChart } from '../charts/spread-chart';
import { TimeChart } from '../charts/time-chart';
import { useStrings } from '../strings';
import { figureIn, type Table } from '../tables/table';
import { useOpenList } from './figure-link';

function TrendChart({ table, interval }: { table: Table; interval: TrendInterval }): ReactNode {
  const t = useStrings();
  const openList = useOpenList();
  const { rows, columns } = table;
  return (
    <TimeChart
      label={t('cards.trend.title')}
      interval={interval}
      series={columns.map((column) => t(`columns.${column}`))}
      points={rows.map(({ key, name, figures }) => ({
        date: key,
        name,
        values: figures.map(({ value }) => value ?? 0),
      }))}
      onOpen={(index) => rows[index] && openList(figureIn(rows[index], 'applications').behind)}
    />
  );
}

/** A table's chart, if it has one. */
export function Picture({ table, interval }: { table: Table; interval: TrendInterval }): ReactNode {
  const { rows } = table;
  switch (table.id) {
    case 'trend':
      return <TrendChart table={table} interval={interval} />;
    case 'sources':
      return <PieChart table={table} />;
    case 'departments':
      return <BarChart rows={rows} bars={['applications', 'hires']} aside="hireRate" />;
    case 'funnel':
      return <BarChart rows={rows} bars={['reached']} aside="passRate" />;
    case 'stays':
    case 'hiringTime':
      return <SpreadChart rows={rows} />;
    case 'rejections':
      return <BarChart rows={rows} bars={['rejected']} aside="share" />;
    case 'offers':
      return <BarChart rows={rows} bars={['offers']} />;
    case 'agreement':
      return <BarChart rows={rows} bars={['advanced', 'rejected']} aside="advanceRate" />;
    case 'interviewers':
      return <BarChart rows={rows} bars={['interviews']} aside="length" />;
    default:
      return null;
  }
}
