import { useFormat } from '@muster/web/i18n';
import { Button, Card, EmptyState, Grid, Loaded, Select, Skeleton, Text, useUrlState } from '@muster/web/ui';
import { ChartColumn, ChevronDown, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDaysText } from '../period/use-period';
import { useStrings } from '../strings';
import { isEmpty, type TableId } from '../tables/table';
import { isMetric } from './metric';
import { PrintLayout } from './print-layout';
import { ReportCard } from './report-card';
import { ReportDialog } from './report-dialog';
import { ReportMenu } from './report-menu';
import { intervalsFor, type Viewing } from './use-view';
import type { View } from './view';

const GRID = { gap: { base: '3', md: '4' }, templateColumns: 'repeat(12, minmax(0, 1fr))' } as const;
const SPANS: Partial<Record<TableId, number>> = { trend: 8, sources: 4, quality: 12 };
const SKELETONS = [3, 3, 3, 3, 8, 4];

function IntervalSelect({ view: { report } }: { view: View }): ReactNode {
  const t = useStrings();
  const [, setParams] = useUrlState();
  return (
    <Select
      aria-label={t('interval')}
      root={{ w: 'auto', me: '1' }}
      color="fg"
      options={intervalsFor(report.period).map((value) => ({ value, label: t(`intervals.${value}`) }))}
      value={report.trend.interval}
      onChange={({ target }) => setParams({ interval: target.value }, { replace: true })}
    />
  );
}

function Cards({
  view,
  isStale,
  nextStep,
}: {
  view: View;
  isStale: boolean;
  nextStep: ReactNode;
}): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const daysText = useDaysText();
  const { tables, report } = view;
  const hasNothing = tables.every((table) => isMetric(table.id) || isEmpty(table));
  const isFunnelAlone = !tables.some(({ id }) => id === 'departments');
  const spanOf = (id: TableId): number =>
    isMetric(id) ? 3 : id === 'funnel' && isFunnelAlone ? 12 : (SPANS[id] ?? 6);

  return (
    <>
      <Grid {...GRID} aria-busy={isStale} {...(isStale && { opacity: 0.6, pointerEvents: 'none' })}>
        {tables
          .filter(({ id }) => !hasNothing || isMetric(id))
          .map((table) => (
            <ReportCard
              key={table.id}
              view={view}
              table={table}
              span={spanOf(table.id)}
              control={table.id === 'trend' && <IntervalSelect view={view} />}
            />
          ))}
        {hasNothing && (
          <Card gridColumn="span 12">
            <EmptyState icon={<ChartColumn />} title={t('empty')} description={t('emptyHint')}>
              {nextStep}
            </EmptyState>
          </Card>
        )}
      </Grid>
      <Text maxW="80ch" textStyle="detail" color="fg.muted">
        {t('method', {
          period: daysText(report.period),
          before: daysText(report.period.before),
          zone: format.zone(report.period.timeZone),
        })}
      </Text>
      <ReportDialog view={view} />
      <PrintLayout view={view} />
    </>
  );
}

/** `nextStep` is offered when the report holds nothing. */
export function Report({
  viewing: { query, view },
  nextStep,
}: {
  viewing: Viewing;
  nextStep?: ReactNode;
}): ReactNode {
  const t = useStrings();
  const skeleton = (
    <Grid {...GRID}>
      {SKELETONS.map((span, index) => (
        <Skeleton
          key={index}
          h={span === 3 ? '7.5rem' : '96'}
          borderRadius="l3"
          gridColumn={{ base: 'span 12', xl: `span ${span}` }}
        />
      ))}
    </Grid>
  );
  return (
    <Loaded query={query} failure={t('failed')} skeleton={skeleton}>
      {() => view && <Cards view={view} isStale={query.isPlaceholderData} nextStep={nextStep} />}
    </Loaded>
  );
}

/** The menu of the whole report. */
export function ExportButton({ viewing: { query, view } }: { viewing: Viewing }): ReactNode {
  const t = useStrings();
  const isReady = view && !query.isPlaceholderData;
  const button = (
    <Button disabled={!isReady}>
      <Download />
      {t('menu.export')}
      <ChevronDown />
    </Button>
  );
  return isReady ? <ReportMenu view={view}>{button}</ReportMenu> : button;
}
