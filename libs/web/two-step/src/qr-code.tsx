import { chakra } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** Black on white in both themes, and with a quiet border, as scanners need. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <chakra.svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      boxSize="52"
      alignSelf="center"
      bg="white"
      borderRadius="l2"
    >
      <path d={squares.join('')} fill="black" shapeRendering="crispEdges" />
    </chakra.svg>
  );
}
