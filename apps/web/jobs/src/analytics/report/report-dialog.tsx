import type { Counted } from '@muster/contracts';
import { Button, Dialog, useUrlState } from '@muster/web/ui';
import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { takeFocus } from '../../controls/take-focus';
import { problemOf } from '../period/days';
import { useDaysText } from '../period/use-period';
import { UNITS, type Table } from '../tables/table';
import { useWords, type Words } from '../tables/words';
import { ApplicantsBehind } from './applicants-behind';
import { FullAnalysis } from './full-analysis';
import { listIn, paramsOf } from './open-list';
import type { View } from './view';

/** The count that a list is of, whatever its days, with the row that it stands in. */
function nameOf(list: Counted['list'], tables: Table[], words: Words): string {
  const { source, department } = list;
  const found = tables
    .flatMap(({ rowsAre, rows, totals }) => [
      ...totals.map((figure) => ({ figure, row: '' })),
      ...rows.flatMap(({ name, figures }) =>
        figures.map((figure) => ({
          figure,
          row: ['period', 'source', 'department'].includes(rowsAre) ? '' : name,
        })),
      ),
    ])
    .find(({ figure }) => UNITS[figure.column] === 'count' && figure.behind?.list.figure === list.figure);
  return [
    found ? words.t(`columns.${found.figure.column}`) : words.t('list.title'),
    found?.row,
    department && words.department(department),
    source && words.source(source),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The Full Analysis or the list that the URL names. A list that was opened from an analysis leads back to it. */
export function ReportDialog({ view }: { view: View }): ReactNode {
  const words = useWords();
  const { t } = words;

  const daysText = useDaysText();
  const [current, setParams] = useUrlState();
  const isOpen = Boolean(listIn(current)) || view.tables.some(({ id }) => id === current.get('analysis'));
  // What was open stays while the dialog fades out and hands the focus back.
  const [params, keep] = useState(current);
  if (isOpen && String(params) !== String(current)) keep(current);
  const list = listIn(params);
  const table = view.tables.find(({ id }) => id === params.get('analysis'));
  const close = (): void => setParams({ ...paramsOf(), analysis: undefined });

  const days = { ...view.report.period, ...list };
  const filters = view.facts.slice(1).map((fact) => fact.join(': '));
  const title = list ? nameOf(list, view.tables, words) : table && t(`cards.${table.id}.title`);

  return (
    <Dialog
      closable
      open={isOpen}
      wide="extra"
      onClose={close}
      title={title ?? ''}
      description={[...(problemOf(days) ? [] : [daysText(days)]), ...filters].join(' · ')}
    >
      {list && table && (
        <Button ref={takeFocus} alignSelf="start" mb="3" onClick={() => setParams(paramsOf())}>
          <ArrowLeft />
          {t(`cards.${table.id}.title`)}
        </Button>
      )}
      {list ? (
        <ApplicantsBehind filters={view.filters} list={list} />
      ) : (
        table && <FullAnalysis view={view} table={table} />
      )}
    </Dialog>
  );
}
