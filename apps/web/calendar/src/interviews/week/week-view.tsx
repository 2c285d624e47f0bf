import { DndContext } from '@dnd-kit/core';
import type { Interview } from '@muster/contracts';
import { addDays } from '@muster/time/days';
import { useFormat } from '@muster/web/i18n';
import { wallTimeOf, type Scheduling } from '@muster/web/scheduling';
import { Box, chakra, Flex, Grid } from '@muster/web/ui';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useStrings } from '../../strings';
import { DayButton } from '../day-button';
import { PeriodCard } from '../period-card';
import { dateWords, weeksAround } from '../periods';
import { useCalendar, useInterviews } from '../use-calendar';
import { ofDay, type Block } from './block';
import { DayColumn } from './day-column';
import { clockOf, sideBySide, stretchOn } from './layout';
import { useDragging } from './use-dragging';
import { useOpenHours } from './use-open-hours';

const HOUR_PIXELS = 60;
const MORNING_MINUTE = 8 * 60;
const LATER_HOURS = Array.from({ length: 23 }, (_, index) => (index + 1) * 60);
const GUTTER = { position: 'sticky', left: '0', zIndex: 1, flex: '0 0 4rem', bg: 'bg.panel' } as const;
const COLUMNS = { flex: '1', templateColumns: 'repeat(7, minmax(0, 1fr))' };

function blocksOf(interviews: Interview[], dates: string[], timeZone: string): Block[][] {
  const timed = interviews.map((interview) => ({
    interview,
    start: wallTimeOf(interview.startTime, timeZone),
    end: wallTimeOf(interview.endTime, timeZone),
  }));
  return dates.map((date) =>
    sideBySide(
      timed.flatMap(({ interview, start, end }) => {
        const stretch = stretchOn(date, start, end);
        return stretch ? [{ ...stretch, interview, date }] : [];
      }),
    ),
  );
}

/** Without `scheduling` it is only to be read. */
export function WeekView({ scheduling }: { scheduling?: Scheduling }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { date: chosen, filters, open } = useCalendar();
  const [dates = []] = weeksAround(chosen, 'week', format.locale);
  const [first = chosen, last = chosen] = [dates[0], dates.at(-1)];
  // One from the evening before may run past midnight.
  const query = useInterviews(addDays(first, -1), last);
  const days = blocksOf(query.data ?? [], dates, format.timeZone);
  const hours = useOpenHours(first);

  const scroller = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  // Dropping mails nobody yet: the dialog shows the conflicts, and saves.
  const [dragging, landing] = useDragging(dates, grid, (interview, time) =>
    scheduling?.schedule({ subject: interview, interviewId: interview._id, time }),
  );

  const scrollToFirst = useEffectEvent(() => {
    const starts = days.flat().map(({ from }) => from);
    const earliest = starts.length > 0 ? Math.min(...starts) : MORNING_MINUTE;
    const minute = Math.min(earliest, Math.max(MORNING_MINUTE, earliest - 180));
    scroller.current?.scrollTo({
      top: (minute / 60 - 0.25) * HOUR_PIXELS,
      left: ((grid.current?.offsetWidth ?? 0) * dates.indexOf(chosen)) / dates.length,
    });
  });
  useLayoutEffect(() => scrollToFirst(), [first, query.isPending]);

  const weekday = dateWords(format.locale, { weekday: 'short' });
  const title = dateWords(format.locale, { dateStyle: 'long' }).formatRange(new Date(first), new Date(last));
  const hint = (
    <chakra.span hideBelow="lg">
      {[hours && t('week.shaded'), scheduling && t('week.hint')].filter(Boolean).join(' · ')}
    </chakra.span>
  );

  return (
    <PeriodCard title={title} query={query} hint={hint}>
      <DndContext {...dragging}>
        <Box
          ref={scroller}
          h="calc(100dvh - 16.5rem)"
          minH="28rem"
          overflow="auto"
          scrollbarWidth="thin"
          scrollPaddingTop="12"
          scrollPaddingLeft="16"
        >
          <Flex position="sticky" top="0" zIndex="2" minW="50rem" borderBottomWidth="1px" bg="bg.panel">
            <Box {...GUTTER} />
            <Grid {...COLUMNS} py="1.5" justifyItems="center">
              {dates.map((date) => (
                <DayButton key={date} date={date} px="2.5">
                  {weekday.format(new Date(date))} {Number(date.slice(8))}
                </DayButton>
              ))}
            </Grid>
          </Flex>
          <Flex minW="50rem" h={`${24 * HOUR_PIXELS}px`}>
            <Box {...GUTTER} aria-hidden fontSize="11px" color="fg.muted">
              {LATER_HOURS.map((minute) => (
                <Box
                  key={minute}
                  position="absolute"
                  right="2"
                  mt="-2"
                  lineHeight="16px"
                  whiteSpace="nowrap"
                  style={{ top: ofDay(minute) }}
                >
                  {format.clockTime(clockOf(minute))}
                </Box>
              ))}
            </Box>
            <Grid ref={grid} {...COLUMNS} templateRows="100%">
              {dates.map((date, index) => (
                <DayColumn
                  key={date}
                  date={date}
                  blocks={days[index] ?? []}
                  hours={hours?.filter((window) => window.date === date)}
                  landing={landing?.date === date ? landing : undefined}
                  onOpen={open}
                  onPick={scheduling && ((time) => scheduling.schedule({ ...filters, time }))}
                />
              ))}
            </Grid>
          </Flex>
        </Box>
      </DndContext>
    </PeriodCard>
  );
}
