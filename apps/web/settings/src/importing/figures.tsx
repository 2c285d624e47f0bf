import { useFormat } from '@muster/web/i18n';
import { Box, Grid } from '@muster/web/ui';
import type { ReactNode } from 'react';

export function Figures({ figures }: { figures: [label: string, value: number][] }): ReactNode {
  const format = useFormat();
  return (
    <Grid
      as="dl"
      gap="3"
      templateColumns={{ base: 'repeat(2, minmax(0, 1fr))', sm: 'repeat(4, minmax(0, 1fr))' }}
    >
      {figures.map(([label, value]) => (
        <Box key={label}>
          <Box as="dt" textStyle="detail" color="fg.muted">
            {label}
          </Box>
          <Box as="dd" fontSize="xl" fontWeight="semibold">
            {format.number(value)}
          </Box>
        </Box>
      ))}
    </Grid>
  );
}
