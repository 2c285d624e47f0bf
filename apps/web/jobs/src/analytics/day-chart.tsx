import type { JobFigures } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, Flex, Grid } from '@muster/web/ui';
import type { ReactNode } from 'react';

interface DayChartProps {
  label: string;
  days: (JobFigures & { date: string })[];
  figure: keyof JobFigures;
}

/** A bar for each day. The same numbers stand in a table beneath it. */
export function DayChart({ label, days, figure }: DayChartProps): ReactNode {
  const format = useFormat();
  const peak = Math.max(1, ...days.map((day) => day[figure]));
  const shortDate = new Intl.DateTimeFormat(format.locale, { dateStyle: 'medium', timeZone: 'UTC' });

  return (
    <Grid
      role="img"
      aria-label={label}
      templateColumns="auto minmax(0, 1fr)"
      columnGap="2"
      rowGap="1"
      fontSize="xs"
      color="fg.muted"
    >
      <Flex direction="column" justify="space-between" align="end" my="-2">
        <span>{format.number(peak)}</span>
        <span>{format.number(0)}</span>
      </Flex>
      <Flex h="40" borderTopWidth="1px" borderTopColor="border.muted" borderBottomWidth="1px">
        {days.map((day) => (
          <Flex
            key={day.date}
            title={`${format.longDate(day.date)}: ${format.number(day[figure])}`}
            flex="1"
            align="end"
            justify="center"
            _hover={{ bg: 'bg.muted' }}
          >
            <Box
              w="72%"
              maxW="12"
              borderTopRadius="xs"
              bg="accent.solid"
              style={{ height: `${(100 * day[figure]) / peak}%` }}
            />
          </Flex>
        ))}
      </Flex>
      <Flex gridColumn="2" justify="space-between">
        {[days[0], days.at(-1)].map((day, index) => (
          <span key={index}>{day && shortDate.format(new Date(day.date))}</span>
        ))}
      </Flex>
    </Grid>
  );
}
