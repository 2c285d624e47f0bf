import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Logo } from './logo';
import { DocumentTitle } from './page';

interface EntryPageProps {
  title: string;
  subtitle?: string;
  footer?: ReactNode;
  /** For a long form, with room for three cards side by side. */
  wide?: boolean;
  children: ReactNode;
}

/** A page with one form and no navigation, for signing in and setting up. */
export function EntryPage({ title, subtitle, footer, wide, children }: EntryPageProps): ReactNode {
  return (
    <Flex
      as="main"
      direction="column"
      align="center"
      minH="100dvh"
      px="4"
      pt={{ base: '10', md: wide ? '10' : '12vh' }}
      pb="10"
      bg="bg.canvas"
    >
      <DocumentTitle title={title} />
      <Logo size="10" />
      <Text as="h1" mt="5" textStyle="title" textAlign="center">
        {title}
      </Text>
      {subtitle && (
        <Text mt="1" maxW="sm" color="fg.muted" textAlign="center">
          {subtitle}
        </Text>
      )}
      <Box
        w="full"
        maxW={wide ? '2xl' : 'md'}
        mt="6"
        p={{ base: '5', sm: '7' }}
        borderWidth="1px"
        borderRadius="l3"
        bg="bg.panel"
      >
        {children}
      </Box>
      {footer && (
        <Box mt="5" color="fg.muted" textAlign="center">
          {footer}
        </Box>
      )}
    </Flex>
  );
}
