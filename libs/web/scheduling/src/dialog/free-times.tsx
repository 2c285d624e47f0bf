import { addDays } from '@muster/time/days';
import { api, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, Button, Flex, Grid, IconButton, Loaded, Select, Skeleton, Text, useNow } from '@muster/web/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { entryOf, type TimeEntry } from '../time/wall-time';
import type { Enquiry } from './use-conflicts';

/** As many as one answer covers. */
const DAYS = 14;

interface Props {
  enquiry: Enquiry;
  chosen?: string;
  onChoose(entry: TimeEntry): void;
}

/** Suggestions, a day at a time. They follow the date in the time field. */
export function FreeTimes({ enquiry, chosen, onChoose }: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const titleId = useId();
  const today = useNow((now) => format.calendarDate(new Date(now)));
  const chosenDay = chosen && format.calendarDate(chosen);

  const [view, setView] = useState<{ from: string; day?: string; followed?: string }>({ from: today });
  if (chosenDay && chosenDay !== view.followed) {
    const isCovered = chosenDay < today || (chosenDay >= view.from && chosenDay < addDays(view.from, DAYS));
    setView({ from: isCovered ? view.from : chosenDay, day: chosenDay, followed: chosenDay });
  }

  // The server counts days in the company's zone, whose today may be the user's yesterday.
  const body = { ...enquiry, from: view.from > today ? view.from : undefined };
  const free = useQuery({
    queryKey: ['POST /interviews/free-times', body],
    queryFn: ({ signal }) => api('POST /interviews/free-times', { body, signal }),
    staleTime: 0,
    gcTime: 0,
  });
  const starts = free.data?.data.slots.map(({ startsAt }) => startsAt) ?? [];
  const days = new Map(starts.map((start) => [format.calendarDate(start), start]));
  const dates = [...days.keys()];
  const day = dates.find((date) => date >= (view.day ?? '')) ?? dates.at(-1);
  const earlier = dates.findLast((date) => day && date < day);
  const later = dates.find((date) => day && date > day);

  function turn(direction: 1 | -1): void {
    const next = direction > 0 ? later : earlier;
    const from = addDays(view.from, direction * DAYS);
    setView(
      next
        ? { ...view, day: next }
        : { ...view, from: from > today ? from : today, day: direction > 0 ? from : addDays(view.from, -1) },
    );
  }

  return (
    <Box role="group" aria-labelledby={titleId} textStyle="detail">
      <Flex align="center" gap="1" mb="2">
        <Text id={titleId} flex="1" fontWeight="medium">
          {t('free.title')}
        </Text>
        <IconButton
          label={t('free.earlier')}
          disabled={!earlier && view.from <= today}
          onClick={() => turn(-1)}
        >
          <ChevronLeft />
        </IconButton>
        {day && (
          <Select
            aria-label={t('free.day')}
            root={{ w: 'auto' }}
            options={[...days].map(([value, start]) => ({ value, label: format.day(start) }))}
            value={day}
            onChange={({ target }) => setView({ ...view, day: target.value })}
          />
        )}
        <IconButton label={t('free.later')} onClick={() => turn(1)}>
          <ChevronRight />
        </IconButton>
      </Flex>
      <Loaded query={free} failure={t('free.failed')} skeleton={<Skeleton h="6.75rem" />}>
        {({ data: { unreadableCalendars } }) => (
          <>
            {!day && <Text color="fg.muted">{t('free.none', { date: format.longDate(view.from) })}</Text>}
            <Grid
              gap="1.5"
              templateColumns="repeat(auto-fill, minmax(5rem, 1fr))"
              maxH="10.5rem"
              m="-1"
              p="1"
              overflowY="auto"
            >
              {starts
                .filter((start) => format.calendarDate(start) === day)
                .map((start) => {
                  const isChosen = chosen !== undefined && Date.parse(chosen) === Date.parse(start);
                  return (
                    <Button
                      key={start}
                      px="0"
                      variant={isChosen ? 'solid' : 'outline'}
                      aria-pressed={isChosen}
                      onClick={() => onChoose(entryOf(start, format.timeZone))}
                    >
                      {format.time(start)}
                    </Button>
                  );
                })}
            </Grid>
            {unreadableCalendars.length > 0 && (
              <Text mt="2" fontSize="xs" color="orange.fg">
                {t('unreadable', { names: unreadableCalendars.map(({ name }) => name).join(', ') })}
              </Text>
            )}
          </>
        )}
      </Loaded>
    </Box>
  );
}
