import { Box } from '@muster/web/ui';
import type { ReactNode } from 'react';

export function ProgressLine({
  label,
  done,
  total,
}: {
  label: string;
  done: number;
  total: number;
}): ReactNode {
  return (
    <Box
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={total}
      h="1"
      mt="1.5"
      borderRadius="full"
      bg="bg.emphasized"
    >
      <Box
        h="full"
        borderRadius="full"
        bg="accent.solid"
        transition="width 0.4s"
        style={{ width: `${(100 * done) / (total || 1)}%` }}
      />
    </Box>
  );
}
