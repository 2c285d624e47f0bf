import type { TrendInterval } from '@muster/contracts/plain';
import { Button, Card, Flex, IconButton, Popover, Text, useUrlState } from '@muster/web/ui';
import { Ellipsis, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { isEmpty, type Table, type TableId } from '../tables/table';
import { FiguresTable, Totals } from './figures-table';
import { isMetric, Metric } from './metric';
import { Picture } from './picture';
import { ReportMenu } from './report-menu';
import type { View } from './view';

const MOST_ROWS = 7;
/** The tables that come largest first, and may be long. */
const RANKED: TableId[] = ['departments', 'quality', 'rejections', 'interviewers'];

function Body({ table, interval }: { table: Table; interval: TrendInterval }): ReactNode {
  const t = useStrings();
  const [, setParams] = useUrlState();
  const { id, rows } = table;
  if (isMetric(id)) return <Metric id={id} table={table} />;
  if (isEmpty(table))
    return (
      <Text
        maxW="sm"
        mx="auto"
        py="10"
        textAlign="center"
        textStyle="detail"
        color="fg.muted"
        textWrap="balance"
      >
        {t(`cards.${id}.empty`)}
      </Text>
    );

  const shown = RANKED.includes(id) ? { ...table, rows: rows.slice(0, MOST_ROWS) } : table;
  return (
    <>
      {id !== 'sources' && <Totals table={table} />}
      <Picture table={shown} interval={interval} />
      {id === 'quality' ? <FiguresTable table={shown} /> : <FiguresTable table={table} unseen />}
      {shown.rows.length < rows.length && (
        <Button variant="ghost" mt="2" ms="-3" mb="-2" onClick={() => setParams({ analysis: id })}>
          {t('showAll', { total: rows.length })}
        </Button>
      )}
    </>
  );
}

interface ReportCardProps {
  view: View;
  table: Table;
  /** Of twelve columns, on a wide screen. */
  span: number;
  control?: ReactNode;
}

export function ReportCard({ view, table, span, control }: ReportCardProps): ReactNode {
  const t = useStrings();
  const title = t(`cards.${table.id}.title`);
  const definitionLabel = t('definitionOf', { title });

  const aside = (
    <Flex align="center" my="-1" me="-2">
      {control}
      <Popover
        label={definitionLabel}
        placement="bottom-end"
        w="80"
        trigger={
          <IconButton label={definitionLabel} minW="7">
            <Info />
          </IconButton>
        }
      >
        <Text textStyle="detail" color="fg">
          {t(`cards.${table.id}.definition`)}
        </Text>
      </Popover>
      <ReportMenu view={view} table={table}>
        <IconButton label={t('menu.of', { title })} minW="7">
          <Ellipsis />
        </IconButton>
      </ReportMenu>
    </Flex>
  );

  return (
    <Card
      title={title}
      aside={aside}
      position="relative"
      gridColumn={{ base: 'span 12', sm: isMetric(table.id) ? 'span 6' : 'span 12', xl: `span ${span}` }}
      css={{ '& > :has(> h2)': { flexWrap: control ? 'wrap' : 'nowrap', rowGap: '2', columnGap: '1' } }}
    >
      <Body table={table} interval={view.report.trend.interval} />
    </Card>
  );
}
