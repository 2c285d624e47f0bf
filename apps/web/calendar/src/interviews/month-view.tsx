import type { Interview } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, Button, chakra, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { DayButton } from './day-button';
import { ChipIcon, InterviewChip } from './interview-chip';
import { PeriodCard } from './period-card';
import { dateWords, weeksAround } from './periods';
import { useCalendar, useInterviews } from './use-calendar';

const LINES_IN_A_DAY = 3;

function Interviews({ date, interviews }: { date: string; interviews: Interview[] }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { show, open } = useCalendar();
  const shown = interviews.length > LINES_IN_A_DAY ? interviews.slice(0, LINES_IN_A_DAY - 1) : interviews;
  const openDay = (): void => show({ view: 'day', date });
  return (
    <>
      <Stack hideBelow="md" gap="0.5" mt="0.5">
        {shown.map((interview) => (
          <InterviewChip
            key={interview._id}
            interview={interview}
            display="flex"
            alignItems="center"
            gap="1"
            h="6"
            onClick={() => open(interview._id)}
          >
            <ChipIcon interview={interview} />
            <chakra.span whiteSpace="nowrap">{format.time(interview.startTime)}</chakra.span>
            <chakra.span truncate fontWeight="medium" color="fg">
              {interview.applicantName}
            </chakra.span>
          </InterviewChip>
        ))}
        {shown.length < interviews.length && (
          <Button variant="ghost" h="6" px="2" justifyContent="start" fontSize="xs" onClick={openDay}>
            {t('month.more', { number: interviews.length - shown.length })}
          </Button>
        )}
      </Stack>
      <Button
        hideFrom="md"
        variant="ghost"
        aria-label={t('month.onDay', { date: format.longDate(date), number: interviews.length })}
        w="full"
        minW="0"
        h="6"
        mt="0.5"
        px="0"
        bg="accent.subtle"
        color="accent.fg"
        onClick={openDay}
      >
        {format.number(interviews.length)}
      </Button>
    </>
  );
}

export function MonthView(): ReactNode {
  const format = useFormat();
  const { date: chosen } = useCalendar();
  const weeks = weeksAround(chosen, 'month', format.locale);
  const query = useInterviews(weeks[0]?.[0] ?? chosen, weeks.at(-1)?.at(-1));
  const dated = query.data?.map((interview) => ({
    interview,
    date: format.calendarDate(interview.startTime),
  }));
  const weekday = dateWords(format.locale, { weekday: 'short' });
  const title = dateWords(format.locale, { month: 'long', year: 'numeric' }).format(new Date(chosen));

  return (
    <PeriodCard title={title} query={query}>
      <chakra.table w="full" tableLayout="fixed" aria-label={title}>
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <chakra.th
                key={date}
                scope="col"
                px={{ md: '2.5' }}
                py="2"
                fontSize="xs"
                fontWeight="medium"
                color="fg.muted"
                textAlign={{ base: 'center', md: 'start' }}
              >
                {weekday.format(new Date(date))}
              </chakra.th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => {
                const interviews =
                  dated?.flatMap((entry) => (entry.date === date ? [entry.interview] : [])) ?? [];
                const isOutside = date.slice(0, 7) !== chosen.slice(0, 7);
                return (
                  <Box
                    as="td"
                    key={date}
                    h={{ base: '16', md: '7.25rem' }}
                    p="1"
                    verticalAlign="top"
                    textAlign={{ base: 'center', md: 'start' }}
                    borderTopWidth="1px"
                    borderStartWidth="1px"
                    _first={{ borderStartWidth: '0' }}
                    {...(isOutside && { bg: 'bg.subtle', color: 'fg.muted' })}
                  >
                    <DayButton date={date}>{Number(date.slice(8))}</DayButton>
                    {interviews.length > 0 && <Interviews date={date} interviews={interviews} />}
                  </Box>
                );
              })}
            </tr>
          ))}
        </tbody>
      </chakra.table>
    </PeriodCard>
  );
}
