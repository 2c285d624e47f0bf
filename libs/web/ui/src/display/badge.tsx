import { Badge as ChakraBadge, chakra, Flex } from '@chakra-ui/react';
import { X } from 'lucide-react';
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
      hyphens="auto"
      userSelect="text"
      fontVariantNumeric="normal"
      _icon={{ boxSize: '3.5!' }}
    >
      {children}
    </ChakraBadge>
  );
}

interface RemovableBadgeProps {
  removeLabel: string;
  onRemove(): void;
  children: string;
}

export function RemovableBadge({ removeLabel, onRemove, children }: RemovableBadgeProps): ReactNode {
  return (
    <Badge>
      {children}
      <chakra.button
        type="button"
        aria-label={removeLabel}
        display="grid"
        placeContent="center"
        flexShrink="0"
        boxSize="6"
        ms="-1"
        me="-2"
        borderRadius="l1"
        cursor="pointer"
        _hover={{ bg: 'bg.emphasized' }}
        onClick={onRemove}
      >
        <X />
      </chakra.button>
    </Badge>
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
