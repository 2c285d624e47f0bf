import { Box } from '@muster/web/ui';
import { useEffect, useRef, type ReactNode } from 'react';

/** Takes the focus when its holder goes, as the row that opened a dialog does once it is cancelled or moved. */
export function FocusKeeper({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const holder = useRef<Element>(undefined);
  useEffect(() => {
    // The whole page, because dialogs are rendered outside the box.
    const observer = new MutationObserver(() => {
      if (holder.current?.isConnected !== false) return;
      holder.current = undefined;
      if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return (
    <Box ref={box} tabIndex={-1} outline="none" onFocus={({ target }) => (holder.current = target)}>
      {children}
    </Box>
  );
}
