import { Box, Flex, type BoxProps, type FlexProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Rows that fill a flush `Card`. */
export function List(props: BoxProps): ReactNode {
  return <Box as="ul" divideY="1px" divideColor="border.muted" {...props} />;
}

export function ListRow(props: FlexProps): ReactNode {
  return (
    <Flex
      as="li"
      position="relative"
      align="center"
      gap="3"
      px="4"
      py="var(--row-y)"
      css={{ '&:has(a:hover)': { bg: 'bg.subtle' } }}
      {...props}
    />
  );
}
