import { ChakraProvider } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Toasts } from '../feedback/toasts';
import { UnsavedDialog } from '../routing/unsaved-guard';
import { system } from './system';

export function UiProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <ChakraProvider value={system}>
      {children}
      <Toasts />
      <UnsavedDialog />
    </ChakraProvider>
  );
}
