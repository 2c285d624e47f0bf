import type { ExportFormat, SheetChoices } from '@muster/contracts';
import { useMutation } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Download, FileSpreadsheet, FileText } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useErrorMessage } from '../feedback/error-message';
import { toast } from '../feedback/toasts';
import { Menu, MenuItem } from '../overlays/menu';
import { useStrings } from '../strings';
import { Button } from './buttons';

interface ExportMenuProps extends Pick<ComponentProps<typeof Button>, 'variant'> {
  save(choices: SheetChoices): unknown;
  /** In place of "Export", where a screen has more than one. */
  label?: string;
  iconOnly?: boolean;
}

/** Excel follows the computer's region, not the language chosen in Muster. */
const writesDecimalCommas = (): boolean => (1.5).toLocaleString(navigator.language).includes(',');

export function ExportMenu({ save, label, iconOnly, variant }: ExportMenuProps): ReactNode {
  const t = useStrings();
  const { timeZone } = useFormat();
  const messageOf = useErrorMessage();
  const saving = useMutation({
    mutationFn: async (format: ExportFormat) =>
      save({ format, sheetZone: timeZone, separator: writesDecimalCommas() ? ';' : ',' }),
    onError: (error) => toast.error(messageOf(error, t('export.failed'))),
  });
  const name = label ?? t('export.label');
  return (
    <Menu
      trigger={
        <Button
          variant={variant}
          busy={saving.isPending}
          {...(iconOnly && { px: '0', 'aria-label': name, title: name })}
        >
          <Download />
          {!iconOnly && name}
        </Button>
      }
    >
      <MenuItem icon={<FileSpreadsheet />} label={t('export.xlsx')} onSelect={() => saving.mutate('xlsx')} />
      <MenuItem icon={<FileText />} label={t('export.csv')} onSelect={() => saving.mutate('csv')} />
    </Menu>
  );
}
