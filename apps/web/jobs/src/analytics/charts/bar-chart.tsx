import { Flex } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { FigureLink } from '../report/figure-link';
import { useStrings } from '../strings';
import { figureIn, valueIn, type ColumnId, type Row } from '../tables/table';
import { Block, Legend } from './fills';
import { RowChart } from './row-chart';

/** A bar for each of `bars` in each row, on one scale, with its value at its end. */
export function BarChart({
  rows,
  bars,
  aside,
}: {
  rows: Row[];
  bars: ColumnId[];
  aside?: ColumnId;
}): ReactNode {
  const t = useStrings();
  const peak = Math.max(1, ...rows.flatMap((row) => bars.map((column) => valueIn(row, column))));
  const entries = bars.map((column, fill) => ({ name: t(`columns.${column}`), mark: <Block fill={fill} /> }));

  return (
    <RowChart
      rows={rows}
      aside={aside}
      legend={<Legend entries={entries} />}
      marks={(row) =>
        bars.map((column, fill) => (
          <Flex key={column} align="center" gap="1.5" h="6" pe="14">
            {valueIn(row, column) > 0 && (
              <Block
                fill={fill}
                h="4"
                style={{ width: `max(3px, ${(100 * valueIn(row, column)) / peak}%)` }}
              />
            )}
            <FigureLink figure={figureIn(row, column)} of={row.name} />
          </Flex>
        ))
      }
    />
  );
}
