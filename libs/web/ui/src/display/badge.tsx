import { Badge as ChakraBadge, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export const PALETTES = {
  neutral: 'gray',
  info: 'accent',
  success: 'green',
  warning: 'orange',
  error: 'red',
} as const;

/** What a colour means. Screens name the meaning, and the theme picks the shade. */
export type Tone = keyof typeof PALETTES;

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <ChakraBadge
      colorPalette={PALETTES[tone]}
      minH="22px"
      maxW="full"
      px="2"
      borderRadius="l1"
      whiteSpace="normal"
      overflowWrap="anywhere"
      userSelect="text"
      fontVariantNumeric="normal"
      _icon={{ boxSize: '3.5!' }}
    >
      {children}
    </ChakraBadge>
  );
}

export function BadgeList({ items }: { items: string[] }): ReactNode {
  return (
    <Flex as="ul" gap="1.5" wrap="wrap">
      {items.map((item, index) => (
        <Flex as="li" key={index} maxW="full">
          <Badge>{item}</Badge>
        </Flex>
      ))}
    </Flex>
  );
}
