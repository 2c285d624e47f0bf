import type { TrendInterval } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Box, chakra, Flex, Grid, Text } from '@muster/web/ui';
import { scaleLinear } from 'd3-scale';
import { area, curveMonotoneX, line } from 'd3-shape';
import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { color, Legend } from './fills';

interface Point {
  /** Its first day, as yyyy-MM-dd. */
  date: string;
  name: string;
  /** One for each series. */
  values: number[];
}

interface TimeChartProps {
  label: string;
  /** The first is an area, and a second is a dashed line. */
  series: string[];
  points: Point[];
  interval: TrendInterval;
  onOpen?(index: number): void;
}

const MOST_DATES = 6;
const MOST_DOTS = 16;

const strokeOf = (series: number): Record<string, string | undefined> => ({
  fill: 'none',
  stroke: color(series === 0 ? 'accent.solid' : 'fg'),
  strokeWidth: series === 0 ? '2' : '1.5',
  strokeDasharray: series === 0 ? undefined : '4 3',
  vectorEffect: 'non-scaling-stroke',
});

/** Drawn in percent of its box, with its words in HTML, so that it fits any width, and paper, without measuring. */
export function TimeChart({ label, series, points, interval, onOpen }: TimeChartProps): ReactNode {
  const format = useFormat();
  const [pointed, setPointed] = useState<number>();
  const last = points.length - 1;
  const within = (index: number): number => Math.max(0, Math.min(last, index));
  const current = within(pointed ?? last);
  const point = points[current];
  if (!point) return null;

  const x = scaleLinear([0, last], [0, 100]);
  const y = scaleLinear([0, Math.max(1, ...points.flatMap(({ values }) => values))], [100, 0]).nice(4);
  const levels = y.ticks(4).filter(Number.isInteger);
  const placesOf = (one: number): [number, number][] =>
    points.map(({ values }, index) => [x(index), y(values[one] ?? 0)]);

  const dates = new Intl.DateTimeFormat(format.locale, {
    timeZone: 'UTC',
    month: 'short',
    day: interval === 'month' ? undefined : 'numeric',
    year: points.length > (interval === 'month' ? 12 : 366) ? 'numeric' : undefined,
  });
  const dateStep = Math.ceil(points.length / MOST_DATES);
  const readings = series.map((name, one) => ({ name, text: format.number(point.values[one] ?? 0) }));

  function indexAt({ clientX, currentTarget }: MouseEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return within(Math.round(x.invert((100 * (clientX - left)) / width)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [back, on] = [current - 1, current + 1];
    const next = { ArrowLeft: back, ArrowDown: back, ArrowRight: on, ArrowUp: on, Home: 0, End: last }[
      event.key
    ];
    if (next !== undefined) setPointed(within(next));
    else if (event.key === 'Enter') onOpen?.(current);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <Legend
        entries={series.map((name, one) => ({
          name,
          mark: (
            <svg width="18" height="4">
              <path d="M0 2h18" {...strokeOf(one)} />
            </svg>
          ),
        }))}
      />
      <Grid templateColumns="auto minmax(0, 1fr)" gap="2" pt="2" pe="3" fontSize="xs" color="fg.muted">
        <Box aria-hidden position="relative" me="1">
          <Box visibility="hidden">{format.number(levels.at(-1) ?? 0)}</Box>
          {levels.map((level) => (
            <Box
              key={level}
              position="absolute"
              insetEnd="0"
              translate="0 -50%"
              style={{ top: `${y(level)}%` }}
            >
              {format.number(level)}
            </Box>
          ))}
        </Box>
        <Box
          role="slider"
          tabIndex={0}
          aria-label={label}
          aria-valuemin={0}
          aria-valuemax={last}
          aria-valuenow={current}
          aria-valuetext={[point.name, ...readings.map(({ name, text }) => `${name} ${text}`)].join(', ')}
          position="relative"
          h="64"
          borderRadius="xs"
          outlineOffset="4px"
          cursor={onOpen && 'pointer'}
          onPointerMove={(event) => setPointed(indexAt(event))}
          onPointerLeave={() => setPointed(undefined)}
          onFocus={() => setPointed(current)}
          onBlur={() => setPointed(undefined)}
          onClick={(event) => (onOpen ?? setPointed)(indexAt(event))}
          onKeyDown={onKeyDown}
        >
          <chakra.svg
            aria-hidden
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            boxSize="full"
            overflow="visible"
          >
            <path
              d={levels.map((level) => `M0 ${y(level)}H100`).join('')}
              stroke={color('border')}
              vectorEffect="non-scaling-stroke"
            />
            <path
              d={
                area()
                  .y0(100)
                  .y1(([, top]) => top)
                  .curve(curveMonotoneX)(placesOf(0)) ?? ''
              }
              fill={color('accent.solid')}
              fillOpacity="0.14"
            />
            {series.map((name, one) => (
              <path key={name} d={line().curve(curveMonotoneX)(placesOf(one)) ?? ''} {...strokeOf(one)} />
            ))}
            {pointed !== undefined && (
              <path
                d={`M${x(current)} 0V100`}
                stroke={color('fg.subtle')}
                vectorEffect="non-scaling-stroke"
              />
            )}
          </chakra.svg>
          {series.map((name, one) =>
            placesOf(one).map(
              ([left, top], index) =>
                (points.length <= MOST_DOTS || index === pointed) && (
                  <Box
                    key={`${name} ${index}`}
                    position="absolute"
                    boxSize={one === 0 ? '2' : '1.5'}
                    translate="-50% -50%"
                    borderRadius={one === 0 ? 'full' : '0'}
                    bg={one === 0 ? 'accent.solid' : 'fg'}
                    style={{ left: `${left}%`, top: `${top}%` }}
                  />
                ),
            ),
          )}
          {pointed !== undefined && (
            <Box
              position="absolute"
              top="0"
              w="max-content"
              mx="2"
              px="2.5"
              py="1.5"
              borderWidth="1px"
              borderRadius="l2"
              bg="bg.panel"
              boxShadow="md"
              pointerEvents="none"
              style={x(current) > 50 ? { right: `${100 - x(current)}%` } : { left: `${x(current)}%` }}
            >
              <Text color="fg" fontWeight="medium">
                {point.name}
              </Text>
              {readings.map(({ name, text }) => (
                <Flex key={name} justify="space-between" gap="4">
                  {name}
                  <chakra.span color="fg">{text}</chakra.span>
                </Flex>
              ))}
            </Box>
          )}
        </Box>
        <Box aria-hidden gridColumn="2" position="relative" h="4">
          {points.map(
            ({ date }, index) =>
              index % dateStep === 0 && (
                <Box
                  key={date}
                  position="absolute"
                  translate="-50% 0"
                  whiteSpace="nowrap"
                  hideBelow={dateStep > 1 && index % (2 * dateStep) ? 'sm' : undefined}
                  style={{ left: `${x(index)}%` }}
                >
                  {dates.format(new Date(date))}
                </Box>
              ),
          )}
        </Box>
      </Grid>
    </>
  );
}
