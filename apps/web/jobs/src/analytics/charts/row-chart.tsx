import { Box, Flex, Grid, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { FigureLink } from '../report/figure-link';
import { useStrings } from '../strings';
import { figureIn, type ColumnId, type Row } from '../tables/table';

const SIDE_BY_SIDE = 'fit-content(34%) minmax(0, 1fr) auto';

interface RowChartProps {
  rows: Row[];
  legend: ReactNode;
  /** A figure that stands at the end of each row. */
  aside?: ColumnId;
  marks(row: Row): ReactNode;
}

/** The frame of the charts that have a line for each row: its name, its marks, and one more figure. */
export function RowChart({ rows, legend, aside, marks }: RowChartProps): ReactNode {
  const t = useStrings();
  return (
    <>
      <Flex justify="space-between" gap="4" fontSize="xs" color="fg.muted">
        {legend}
        {aside && (
          <Box aria-hidden textAlign="end">
            {t(`columns.${aside}`)}
          </Box>
        )}
      </Flex>
      <Grid
        as="ul"
        templateColumns={{ base: 'minmax(0, 1fr) auto', sm: SIDE_BY_SIDE }}
        _print={{ gridTemplateColumns: SIDE_BY_SIDE, rowGap: '0' }}
        rowGap="2"
        textStyle="detail"
      >
        {rows.map((row) => (
          <Grid as="li" key={row.key} gridColumn="1 / -1" templateColumns="subgrid" alignItems="center">
            <Text
              gridColumn={{ base: '1 / -1', sm: 'auto' }}
              _print={{ gridColumn: 'auto' }}
              minW="20"
              pe="4"
              lineClamp="2"
              title={row.name}
            >
              {row.name}
            </Text>
            <Box>{marks(row)}</Box>
            {aside && (
              <Box ps="3" textAlign="end" color="fg.muted">
                <FigureLink figure={figureIn(row, aside)} of={row.name} />
              </Box>
            )}
          </Grid>
        ))}
      </Grid>
    </>
  );
}
