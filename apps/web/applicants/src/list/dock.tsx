import { Stack } from '@muster/web/ui';
import { useRef, type ReactNode } from 'react';
import { useBox } from './use-box';

const CARD = {
  pointerEvents: 'auto',
  maxW: 'full',
  borderWidth: '1px',
  borderColor: 'border.emphasized',
  borderRadius: 'l3',
  bg: { base: 'bg.panel', _dark: 'bg.subtle' },
  boxShadow: 'lg',
};

/** Floats over the foot of the window, where what comes and goes moves no row. It leaves room to scroll the last row clear. */
export function Dock({ children }: { children: ReactNode }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const cards = useRef<HTMLDivElement>(null);
  const { width } = useBox(room);
  const { height } = useBox(cards);
  return (
    <div ref={room} style={{ height }}>
      <Stack
        ref={cards}
        position="fixed"
        bottom="4"
        zIndex="4"
        // At the start, clear of the toasts, whose Undo is for something else.
        align={{ base: 'center', lg: 'start' }}
        gap="2"
        pointerEvents="none"
        // A phone has room for the selection's bar or the reports, not both.
        css={{ '& > *': CARD, '& > :has(~ [role=region])': { hideBelow: 'md' } }}
        style={{ width }}
      >
        {children}
      </Stack>
    </div>
  );
}
