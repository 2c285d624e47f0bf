import { useCompany } from '@muster/web/session';
import { Box, Stack, Text } from '@muster/web/ui';
import { useEffect, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';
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

/** In a store, whose changes React renders before the browser takes its picture. A component's state comes too late. */
const usePrinting = create<{ printing?: TableId | 'all' }>(() => ({}));

export function printReport(id?: TableId): void {
  usePrinting.setState({ printing: id ?? 'all' });
  setTimeout(() => window.print());
}

/** Stands in for the page while it is printed, from a menu or by the browser's own command. Paper is always light. */
export function PrintLayout({ view }: { view: View }): ReactNode {
  const t = useStrings();
  const company = useCompany();
  const { printing } = usePrinting();

  useEffect(() => {
    const listening = new AbortController();
    const begin = (): void => usePrinting.setState((state) => ({ printing: state.printing ?? 'all' }));
    const end = (): void => usePrinting.setState({ printing: undefined });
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
