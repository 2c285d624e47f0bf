import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** What a person wrote, as text, with their line breaks and in their writing direction. */
export function Prose({ children }: { children: string }): ReactNode {
  return (
    <Text whiteSpace="pre-wrap" lineHeight="1.6" maxW="80ch" unicodeBidi="plaintext">
      {children}
    </Text>
  );
}

export function BulletList({ items }: { items: string[] }): ReactNode {
  return (
    <Stack
      as="ul"
      gap="1"
      ps="4"
      listStyleType="disc"
      lineHeight="1.6"
      maxW="80ch"
      css={{ '& ::marker': { color: 'fg.subtle' } }}
    >
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </Stack>
  );
}
