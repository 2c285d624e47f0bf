import { Dialog } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Palette } from './palette';
import { Shortcuts } from './shortcuts';
import { useStrings } from './strings';

export type Overlay = 'palette' | 'shortcuts';

export function Overlays({
  open,
  onOpen,
}: {
  open: Overlay | undefined;
  onOpen(overlay: Overlay | undefined): void;
}): ReactNode {
  const t = useStrings();
  const close = (): void => onOpen(undefined);
  // Unmounted at once, so that the next screen can take the focus.
  if (!open) return null;
  return (
    <Dialog
      open
      wide
      bare={open === 'palette'}
      onClose={close}
      title={t(open === 'palette' ? 'title' : 'shortcuts.title')}
    >
      {open === 'palette' ? (
        <Palette onClose={close} onShortcuts={() => onOpen('shortcuts')} />
      ) : (
        <Shortcuts onClose={close} />
      )}
    </Dialog>
  );
}
