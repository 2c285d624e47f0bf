import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Logo({ size = '6' }: { size?: string }): ReactNode {
  return (
    <chakra.svg aria-hidden viewBox="0 0 24 24" boxSize={size} flexShrink="0" color="accent.solid">
      <rect width="24" height="24" rx="6" fill="currentColor" />
      <path
        d="M6.5 16.5v-9l5.5 6 5.5-6v9"
        fill="none"
        stroke="#fff"
        strokeWidth="2.2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </chakra.svg>
  );
}
