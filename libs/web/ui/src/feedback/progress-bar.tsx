import { Box, type BoxProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface ProgressBarProps extends BoxProps {
  /** Without one it is decoration, for a figure that stands beside it. */
  label?: string;
  done: number;
  total: number;
}

export function ProgressBar({ label, done, total, ...rest }: ProgressBarProps): ReactNode {
  const meaning = label
    ? { role: 'progressbar', 'aria-label': label, 'aria-valuenow': done, 'aria-valuemax': total }
    : { 'aria-hidden': true };
  return (
    <Box
      {...meaning}
      colorPalette="accent"
      h="1.5"
      borderRadius="full"
      bg="bg.emphasized"
      overflow="clip"
      {...rest}
    >
      <Box
        h="full"
        bg="colorPalette.solid"
        transition="width 0.4s"
        style={{ width: `${Math.min(done / (total || 1), 1) * 100}%` }}
      />
    </Box>
  );
}
