import { CopyLink, Dialog, Menu, MenuItem, MenuSeparator, toast, useUrlState } from '@muster/web/ui';
import { FileSpreadsheet, FileText, Link2, Maximize2, Printer } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useStrings } from '../strings';
import type { Table } from '../tables/table';
import type { FileKind } from './download';
import { paramsOf, searchWith } from './open-list';
import { printReport } from './print-layout';
import type { View } from './view';

interface ReportMenuProps {
  view: View;
  /** Without one, the menu is the whole report's. */
  table?: Table;
  /** The button that opens it. */
  children: ReactElement;
}

export function ReportMenu({ view, table, children }: ReportMenuProps): ReactNode {
  const t = useStrings();
  const [, setParams] = useUrlState();
  const [isCopyingByHand, setCopyingByHand] = useState(false);

  // With its dates, the link means the same days next week.
  const { from, to } = view.report.period;
  const changes = { ...paramsOf(), period: undefined, days: undefined, from, to, analysis: table?.id };
  const link = location.origin + location.pathname + searchWith(location.search, changes);

  async function share(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast.success(`${t('menu.copied')} ${t('menu.rights')}`);
    } catch {
      // Browsers give the clipboard only to HTTPS and loopback pages.
      setCopyingByHand(true);
    }
  }

  async function save(kind: FileKind): Promise<void> {
    try {
      const { download } = await import('./download');
      await download(kind, view, table, t);
    } catch {
      toast.error(t('menu.downloadFailed'));
    }
  }

  return (
    <>
      <Menu trigger={children}>
        <MenuItem icon={<FileText />} label={t('menu.csv')} onSelect={() => void save('csv')} />
        <MenuItem icon={<FileSpreadsheet />} label={t('menu.xlsx')} onSelect={() => void save('xlsx')} />
        <MenuItem icon={<Printer />} label={t('menu.print')} onSelect={() => printReport(table?.id)} />
        <MenuSeparator />
        <MenuItem icon={<Link2 />} label={t('menu.share')} onSelect={() => void share()} />
        {table && (
          <MenuItem
            icon={<Maximize2 />}
            label={t('menu.analysis')}
            onSelect={() => setParams({ analysis: table.id })}
          />
        )}
      </Menu>
      <Dialog
        open={isCopyingByHand}
        onClose={() => setCopyingByHand(false)}
        title={t('menu.share')}
        description={t('menu.rights')}
      >
        <CopyLink label={t('menu.link')} url={link} />
      </Dialog>
    </>
  );
}
