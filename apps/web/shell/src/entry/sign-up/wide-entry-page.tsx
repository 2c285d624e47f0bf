import { Box, DocumentTitle, Flex, Logo, Text, type EntryPage } from '@muster/web/ui';
import type { ComponentProps, ReactNode } from 'react';

/** An `EntryPage` with room for three plans side by side. */
export function WideEntryPage({
  title,
  subtitle,
  footer,
  children,
}: ComponentProps<typeof EntryPage>): ReactNode {
  return (
    <Flex as="main" direction="column" align="center" minH="100dvh" px="4" py="10" bg="bg.canvas">
      <DocumentTitle title={title} />
      <Logo size="10" />
      <Text as="h1" mt="5" textStyle="title" textAlign="center">
        {title}
      </Text>
      {subtitle && (
        <Text mt="1" color="fg.muted" textAlign="center">
          {subtitle}
        </Text>
      )}
      <Box
        w="full"
        maxW="2xl"
        mt="6"
        p={{ base: '5', sm: '7' }}
        borderWidth="1px"
        borderRadius="l3"
        bg="bg.panel"
      >
        {children}
      </Box>
      <Box mt="5" color="fg.muted" textAlign="center">
        {footer}
      </Box>
    </Flex>
  );
}
