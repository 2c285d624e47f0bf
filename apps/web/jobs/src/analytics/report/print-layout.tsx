import { useCompany } from '@muster/web/session';
import { Box, Stack, Text } from '@muster/web/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useStrings } from '../strings';
import { isEmpty, type TableId } from '../tables/table';
import { FiguresTable, Totals } from './figures-table';
import { Picture } from './picture';
import type { View } from './view';

const ONLY_THE_REPORT = `@media print {
  @page { margin: 14mm }
  html, body { background: white !important; color-scheme: light !important; overflow: visible !important }
  body > :not([data-printed]) { display: none !important }
}`;

/** The one card that the coming print is of. */
let chosen: TableId | undefined;

export function printReport(id?: TableId): void {
  chosen = id;
  window.print();
}

/** Stands in for the page while it is printed, from a menu or by the browser's own command. Paper is always light. */
export function PrintLayout({ view }: { view: View }): ReactNode {
  const t = useStrings();
  const company = useCompany();
  const [printing, setPrinting] = useState<TableId | 'all'>();

  useEffect(() => {
    const listening = new AbortController();
    const begin = (): void => flushSync(() => setPrinting(chosen ?? 'all'));
    const end = (): void => {
      chosen = undefined;
      setPrinting(undefined);
    };
    addEventListener('beforeprint', begin, listening);
    addEventListener('afterprint', end, listening);
    return () => listening.abort();
  }, []);

  if (!printing) return null;
  return createPortal(
    <Box
      data-printed
      className="chakra-theme light"
      display="none"
      color="fg"
      _print={{ display: 'block', printColorAdjust: 'exact' }}
    >
      <style>{ONLY_THE_REPORT}</style>
      <Text as="h1" textStyle="title">
        {view.title}
      </Text>
      <Text textStyle="detail" color="fg.muted">
        {[company.name, ...view.facts.map((fact) => fact.join(': '))].join(' · ')}
      </Text>
      {view.tables
        .filter(({ id }) => printing === 'all' || printing === id)
        .map((table) => (
          <Stack as="section" key={table.id} gap="2" mt="7" breakInside="avoid">
            <Text as="h2" textStyle="heading" fontSize="md">
              {t(`cards.${table.id}.title`)}
            </Text>
            <Text fontSize="xs" color="fg.muted">
              {t(`cards.${table.id}.definition`)}
            </Text>
            <Box>
              <Totals table={table} />
              {!isEmpty(table) && <Picture table={table} interval={view.report.trend.interval} />}
            </Box>
            <FiguresTable table={table} />
          </Stack>
        ))}
    </Box>,
    document.body,
  );
}
