import { Dialog as ChakraDialog, Flex, Portal } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useCommonStrings } from '@muster/web/i18n';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../controls/buttons';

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
  /** A close button in its corner, for one that has no Cancel. */
  closable?: boolean;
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
  closable,
  children,
}: DialogProps): ReactNode {
  const t = useCommonStrings();
  return (
    <ChakraDialog.Root
      open={open}
      onOpenChange={(change) => change.open || onClose()}
      lazyMount
      unmountOnExit
    >
      <Portal>
        <ChakraDialog.Backdrop _dark={{ bg: 'black/70' }} />
        <ChakraDialog.Positioner px={{ base: '2', sm: '4' }} scrollPaddingBottom="20">
          <ChakraDialog.Content
            borderWidth="1px"
            _dark={{ borderColor: 'border.emphasized' }}
            p={bare ? '0' : { base: '4', sm: '5' }}
            mt={{ base: '4', sm: '16' }}
            maxW={wide === 'extra' ? '60rem' : wide ? '2xl' : undefined}
            {...(tall && { h: '90vh', mt: '5vh', mb: '5vh', maxW: '80rem' })}
          >
            <ChakraDialog.Title pe="8" fontSize="md" srOnly={bare}>
              {title}
            </ChakraDialog.Title>
            <ChakraDialog.Description fontVariantNumeric="normal" mb={bare ? '0' : '4'}>
              {description}
            </ChakraDialog.Description>
            {closable && (
              <IconButton label={t('close')} position="absolute" top="3" insetEnd="3" onClick={onClose}>
                <X />
              </IconButton>
            )}
            {children}
          </ChakraDialog.Content>
        </ChakraDialog.Positioner>
      </Portal>
    </ChakraDialog.Root>
  );
}

/** Cancel, then the dialog's own action. They stay in view while a long form scrolls. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  const t = useCommonStrings();
  return (
    <Flex
      position="sticky"
      bottom="0"
      zIndex="1"
      justify="end"
      gap="2"
      wrap="wrap"
      p="3"
      mx="-3"
      mt="-2"
      mb="-3"
      bg="bg.panel"
    >
      <ChakraDialog.ActionTrigger asChild>
        <Button>{t('cancel')}</Button>
      </ChakraDialog.ActionTrigger>
      {children}
    </Flex>
  );
}
