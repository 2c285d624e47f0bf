import { Drawer as ChakraDrawer, Portal } from '@chakra-ui/react';
import { useCommonStrings } from '@muster/web/i18n';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/buttons';

interface DrawerProps {
  open: boolean;
  onClose(): void;
  label: string;
  children: ReactNode;
}

export function Drawer({ open, onClose, label, children }: DrawerProps): ReactNode {
  const t = useCommonStrings();
  return (
    <ChakraDrawer.Root
      open={open}
      onOpenChange={(change) => change.open || onClose()}
      placement="start"
      lazyMount
      unmountOnExit
    >
      <Portal>
        <ChakraDrawer.Backdrop />
        <ChakraDrawer.Positioner>
          <ChakraDrawer.Content maxW="72" borderEndWidth="1px" bg="bg.canvas">
            <ChakraDrawer.Title srOnly>{label}</ChakraDrawer.Title>
            {children}
            <IconButton label={t('close')} position="absolute" top="2" insetEnd="2" onClick={onClose}>
              <X />
            </IconButton>
          </ChakraDrawer.Content>
        </ChakraDrawer.Positioner>
      </Portal>
    </ChakraDrawer.Root>
  );
}
