import { Box, Flex, Text, type BoxProps } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

interface CardProps extends BoxProps {
  /** Makes the card a named region. */
  title?: string;
  /** Stands across from the title. */
  aside?: ReactNode;
  /** Lets a list or a table run to the edges. */
  flush?: boolean;
}

export function Card({ title, aside, flush, children, ...rest }: CardProps): ReactNode {
  const titleId = useId();
  return (
    <Box
      as={title ? 'section' : 'div'}
      aria-labelledby={title && titleId}
      minW="0"
      overflow="clip"
      borderWidth="1px"
      borderRadius="l3"
      bg="bg.panel"
      {...rest}
    >
      {title && (
        <Flex
          align="center"
          justify="space-between"
          wrap="wrap"
          columnGap="3"
          rowGap="1.5"
          minH="calc(24px + 2 * var(--row-y))"
          px="4"
          py="var(--row-y)"
          borderBottomWidth={flush ? '1px' : undefined}
        >
          <Text as="h2" id={titleId} textStyle="heading" minW="0">
            {title}
          </Text>
          {aside && (
            <Box textStyle="detail" color="fg.muted">
              {aside}
            </Box>
          )}
        </Flex>
      )}
      {flush ? (
        children
      ) : (
        <Box px="4" py="var(--card-inset)" pt={title ? '0' : undefined}>
          {children}
        </Box>
      )}
    </Box>
  );
}
