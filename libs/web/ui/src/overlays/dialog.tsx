import { Dialog as ChakraDialog, Flex, Portal } from '@chakra-ui/react';
import { useCommonStrings } from '@muster/web/i18n';
import type { ReactNode } from 'react';
import { Button } from '../controls/buttons';

interface DialogProps {
  open: boolean;
  onClose(): void;
  title: string;
  description?: string;
  /** `extra` has room for two columns. */
  wide?: boolean | 'extra';
  /** The content fills it, and only screen readers get the title. */
  bare?: boolean;
  /** Nearly as large as the window, for an embedded page. */
  tall?: boolean;
  /** Mounted anew on each opening, so that a form starts fresh. */
  children: ReactNode;
}

export function Dialog({
  open,
  onClose,
  title,
  description,
  wide,
  bare,
  tall,
  children,
}: DialogProps): ReactNode {
  return (
    <ChakraDialog.Root
      open={open}
      onOpenChange={(change) => change.open || onClose()}
      lazyMount
      unmountOnExit
    >
      <Portal>
        <ChakraDialog.Backdrop />
        <ChakraDialog.Positioner px="4">
          <ChakraDialog.Content
            borderWidth="1px"
            p={bare ? '0' : '5'}
            maxW={wide === 'extra' ? '60rem' : wide ? '2xl' : undefined}
            {...(tall && { h: '90vh', my: '5vh', maxW: '80rem' })}
          >
            <ChakraDialog.Title pe="6" fontSize="md" srOnly={bare}>
              {title}
            </ChakraDialog.Title>
            <ChakraDialog.Description mb={bare ? '0' : '4'}>{description}</ChakraDialog.Description>
            {children}
          </ChakraDialog.Content>
        </ChakraDialog.Positioner>
      </Portal>
    </ChakraDialog.Root>
  );
}

/** Cancel, then the dialog's own action. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  const t = useCommonStrings();
  return (
    <Flex justify="end" gap="2" wrap="wrap" mt="1">
      <ChakraDialog.ActionTrigger asChild>
        <Button>{t('cancel')}</Button>
      </ChakraDialog.ActionTrigger>
      {children}
    </Flex>
  );
}
