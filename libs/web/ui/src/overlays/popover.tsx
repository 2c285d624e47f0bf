import { Popover as ChakraPopover, type BoxProps } from '@chakra-ui/react';
import { useState, type ReactElement, type ReactNode } from 'react';

interface PopoverProps extends Pick<BoxProps, 'w' | 'p'> {
  trigger: ReactElement;
  label: string;
  placement?: 'bottom-start' | 'bottom-end' | 'top';
  /** Mounted anew on each opening. A function is given the way to close it. */
  children: ReactNode | ((close: () => void) => ReactNode);
}

/** It is rendered in place, not in a portal, so that it stays inside its landmark. */
export function Popover({
  trigger,
  label,
  placement = 'bottom-start',
  children,
  w = '72',
  p = '3',
}: PopoverProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <ChakraPopover.Root
      open={open}
      onOpenChange={(change) => setOpen(change.open)}
      positioning={{ placement, strategy: 'fixed', gutter: 6 }}
      portalled={false}
      lazyMount
      unmountOnExit
    >
      <ChakraPopover.Trigger asChild>{trigger}</ChakraPopover.Trigger>
      <ChakraPopover.Positioner>
        <ChakraPopover.Content
          aria-label={label}
          w={w}
          maxW="calc(100vw - 1rem)"
          p={p}
          overflowY="auto"
          borderWidth="1px"
          borderRadius="l2"
          boxShadow="md"
        >
          {typeof children === 'function' ? children(() => setOpen(false)) : children}
        </ChakraPopover.Content>
      </ChakraPopover.Positioner>
    </ChakraPopover.Root>
  );
}
