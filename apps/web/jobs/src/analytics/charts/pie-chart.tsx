import { Box, chakra, Flex, Text } from '@muster/web/ui';
import { arc, pie } from 'd3-shape';
import { useId, type ReactNode } from 'react';
import { FigureLink, useOpenList } from '../report/figure-link';
import { useStrings } from '../strings';
import { figureIn, percentOf, valueIn, type Row, type Table } from '../tables/table';
import { useValueText } from '../tables/words';
import { Block, color, FILL_COUNT, Pattern } from './fills';

const RING = { innerRadius: 38, outerRadius: 66 };
const LABELS = { innerRadius: 71, outerRadius: 71 };
/** In radians. The labels of narrower slices would run into each other. */
const NARROWEST_LABELLED = 0.3;

/** The largest rows, and the rest of the table's total as one slice. */
export function PieChart({ table }: { table: Table }): ReactNode {
  const t = useStrings();
  const textOf = useValueText();
  const openList = useOpenList();
  const id = useId();
  const total = table.totals[0]?.value ?? 0;
  const largest = table.rows.slice(0, table.rows.length > FILL_COUNT ? FILL_COUNT - 1 : FILL_COUNT);
  const left = largest.reduce((sum, row) => sum - valueIn(row, 'applications'), total);
  const others: Row = {
    key: '',
    name: t('otherSources'),
    figures: [
      { column: 'applications', value: left },
      { column: 'share', value: percentOf(left, total) },
    ],
  };
  const rows = left > 0 ? [...largest, others] : largest;
  const slices = pie<Row>()
    .sortValues(null)
    .value((row) => valueIn(row, 'applications'))(rows);

  return (
    <Flex wrap="wrap" align="center" justify="center" columnGap="6">
      <chakra.svg aria-hidden viewBox="-112 -86 224 172" w="56" fontSize="11px">
        {slices.map((slice, index) => {
          const [x, y] = arc().centroid({ ...slice, ...LABELS });
          const { behind } = figureIn(slice.data, 'applications');
          return (
            <g key={slice.data.key} cursor={behind && 'pointer'} onClick={() => openList(behind)}>
              <title>{slice.data.name}</title>
              <Pattern id={`${id}${index}`} fill={index} />
              <path
                d={arc().cornerRadius(2)({ ...slice, ...RING }) ?? ''}
                fill={`url(#${id}${index})`}
                stroke={color('bg.panel')}
                strokeWidth="2"
              />
              {slice.endAngle - slice.startAngle >= NARROWEST_LABELLED && (
                <text
                  x={x}
                  y={y * 1.08}
                  textAnchor={x > 12 ? 'start' : x < -12 ? 'end' : 'middle'}
                  dominantBaseline="central"
                  fill={color('fg.muted')}
                >
                  {textOf(figureIn(slice.data, 'share'))}
                </text>
              )}
            </g>
          );
        })}
      </chakra.svg>
      <Box as="ul" flex="1 1 14rem" minW="0" textStyle="detail">
        {rows.map((row, index) => (
          <Flex as="li" key={row.key} align="center" gap="2" minH="6">
            <Block fill={index} />
            <Text flex="1" truncate title={row.name}>
              {row.name}
            </Text>
            <Box textAlign="end">
              <FigureLink figure={figureIn(row, 'applications')} of={row.name} />
            </Box>
            <Box w="12" textAlign="end" color="fg.muted">
              {textOf(figureIn(row, 'share'))}
            </Box>
          </Flex>
        ))}
      </Box>
    </Flex>
  );
}
