import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Kbd(props: HTMLChakraProps<'kbd'>): ReactNode {
  return (
    <chakra.kbd
      display="inline-grid"
      placeContent="center"
      flexShrink="0"
      h="5"
      minW="5"
      px="1"
      borderWidth="1px"
      borderRadius="sm"
      bg="bg.subtle"
      color="fg.muted"
      fontFamily="body"
      fontSize="11px"
      fontWeight="medium"
      whiteSpace="nowrap"
      {...props}
    />
  );
}
