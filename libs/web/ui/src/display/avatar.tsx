import { Center } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const SIZES = {
  sm: { boxSize: '7', fontSize: 'xs' },
  md: { boxSize: '12', fontSize: 'lg' },
};

const graphemes = new Intl.Segmenter();

/** A name's initial. It is decoration: the name itself belongs beside it. */
export function Avatar({ name, size = 'sm' }: { name: string; size?: keyof typeof SIZES }): ReactNode {
  const initial = graphemes.segment(name.trim()).containing(0)?.segment.toLocaleUpperCase();
  return (
    <Center
      aria-hidden
      as="span"
      data-initial={initial}
      _before={{ content: 'attr(data-initial)' }}
      {...SIZES[size]}
      flexShrink="0"
      borderRadius="full"
      bg="bg.emphasized"
      color="gray.fg"
      fontWeight="medium"
    />
  );
}
