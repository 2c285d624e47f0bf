import { Box, Flex } from '@muster/web/ui';
import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { figureIn, valueIn, type Row } from '../tables/table';
import { useValueText } from '../tables/words';
import { Block, Legend } from './fills';
import { RowChart } from './row-chart';

const MEDIAN = { w: '3px', h: '4', borderRadius: 'full', bg: 'fg' } as const;

/** Each row's middle half as a bar, and its median as a line across it. */
export function SpreadChart({ rows }: { rows: Row[] }): ReactNode {
  const t = useStrings();
  const textOf = useValueText();
  const x = scaleLinear([0, Math.max(1, ...rows.map((row) => valueIn(row, 'upperQuartile')))], [0, 100]);
  const entries = [
    { name: t('columns.median'), mark: <Box {...MEDIAN} h="3" /> },
    { name: t('middleHalf'), mark: <Block fill={1} /> },
  ];

  function marks(row: Row): ReactNode {
    if (figureIn(row, 'median').value === null) return null;
    const [low, high] = [figureIn(row, 'lowerQuartile'), figureIn(row, 'upperQuartile')];
    const [start, end] = [x(low.value ?? 0), x(high.value ?? 0)];
    return (
      <>
        <Flex position="relative" align="center" h="2.5" mt="1.5" mb="1" borderRadius="3px" bg="bg.muted">
          <Block fill={1} h="full" style={{ marginLeft: `${start}%`, width: `${end - start}%` }} />
          <Box
            {...MEDIAN}
            position="absolute"
            translate="-50% 0"
            style={{ left: `${x(valueIn(row, 'median'))}%` }}
          />
        </Flex>
        <Box fontSize="xs" lineHeight="16px" color="fg.muted">
          {low.value === high.value ? textOf(low) : t('range', { from: textOf(low), to: textOf(high) })}
        </Box>
      </>
    );
  }

  return <RowChart rows={rows} aside="median" legend={<Legend entries={entries} />} marks={marks} />;
}
