import { Center, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';

const SIZES = {
  sm: { boxSize: '7', fontSize: 'xs' },
  md: { boxSize: '12', fontSize: 'lg' },
  xl: { boxSize: '200px', fontSize: '7xl' },
};

const graphemes = new Intl.Segmenter();

interface AvatarProps {
  name: string;
  src?: string | null;
  size?: keyof typeof SIZES;
}

/** A picture, or else the name's initial. It is decoration: the name itself belongs beside it. */
export function Avatar({ name, src, size = 'sm' }: AvatarProps): ReactNode {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const circle = { ...SIZES[size], flexShrink: 0, borderRadius: 'full', bg: 'bg.emphasized' };

  if (src && src !== brokenSrc) {
    return <chakra.img alt="" src={src} onError={() => setBrokenSrc(src)} {...circle} />;
  }
  return (
    <Center
      aria-hidden
      as="span"
      data-initial={graphemes.segment(name.trim()).containing(0)?.segment.toLocaleUpperCase()}
      _before={{ content: 'attr(data-initial)' }}
      {...circle}
      color="gray.fg"
      fontWeight="medium"
    />
  );
}
