import type { JobFigures } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, Grid, Skeleton } from '@muster/web/ui';
import type { ReactNode } from 'react';

export const COUNTS = ['views', 'clicks', 'applications'] as const;
export const FIGURES = [...COUNTS, 'conversionRate'] as const;

export function useFigureText(): (figures: JobFigures, name: keyof JobFigures) => string {
  const format = useFormat();
  return (figures, name) =>
    name === 'conversionRate' ? format.percent(figures[name]) : format.number(figures[name]);
}

/** Four figures in a row. One without a value is still loading. */
export function FigureRow({ figures }: { figures: { label: string; value?: string }[] }): ReactNode {
  return (
    <Grid
      as="dl"
      gap="4"
      templateColumns={{ base: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' }}
    >
      {figures.map(({ label, value }) => (
        <Box key={label}>
          <Box as="dt" textStyle="detail" color="fg.muted">
            {label}
          </Box>
          <Box as="dd" textStyle="title">
            {value ?? <Skeleton h="6" my="3px" w="14" />}
          </Box>
        </Box>
      ))}
    </Grid>
  );
}
