import { Box, type BoxProps } from '@chakra-ui/react';
import { useEffect, useRef, type FocusEvent, type ReactNode } from 'react';

/** Takes the focus when its holder goes, as the row that opened a dialog does once it is cancelled or moved. */
export function FocusKeeper(props: Omit<BoxProps, 'onFocus'>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const held = useRef<{ holder: Element; nearestKeeper: HTMLElement | null }>(undefined);
  useEffect(() => {
    // The whole page, because dialogs are rendered outside the box.
    const observer = new MutationObserver(() => {
      if (held.current?.holder.isConnected !== false) return;
      const { nearestKeeper } = held.current;
      held.current = undefined;
      if (document.activeElement !== document.body) return;
      // An open dialog's own keeper comes first, or the focus would land behind it.
      (nearestKeeper?.isConnected ? nearestKeeper : box.current)?.focus({ preventScroll: true });
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);

  function remember({ target }: FocusEvent): void {
    held.current = { holder: target, nearestKeeper: target.closest<HTMLElement>('[data-focus-keeper]') };
  }

  return <Box ref={box} data-focus-keeper tabIndex={-1} outline="none" onFocus={remember} {...props} />;
}
