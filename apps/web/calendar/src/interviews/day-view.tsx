import type { Interview } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { InterviewItem, type Scheduling } from '@muster/web/scheduling';
import { useRole } from '@muster/web/session';
import {
  Card,
  EmptyState,
  Grid,
  List,
  Loaded,
  MonthPicker,
  RowsSkeleton,
  Stack,
  Text,
  useNow,
} from '@muster/web/ui';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useCalendar, useInterviews } from './use-calendar';

const UPCOMING_SHOWN = 10;

function NoInterviews(): ReactNode {
  const t = useStrings();
  const role = useRole();
  const { filters } = useCalendar();
  const reach =
    filters.jobId || filters.interviewerId
      ? 'filtered'
      : role === 'interviewer'
        ? 'interviewed'
        : role === 'hiring_manager'
          ? 'ownJobs'
          : 'all';
  return (
    <EmptyState
      icon={<CalendarDays />}
      title={t('interviews.none')}
      description={t(`interviews.noneAdvice.${reach}`)}
    />
  );
}

export function DayView({ scheduling }: { scheduling: Scheduling }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { date, today, show, open } = useCalendar();
  const now = useNow();
  const day = useInterviews(date, date);
  const ahead = useInterviews(today);
  const upcoming = (ahead.data ?? []).filter(
    ({ status, endTime }) => status === 'scheduled' && Date.parse(endTime) > now,
  );

  const counts = new Map<string, number>();
  for (const start of upcoming.map(({ startTime }) => format.calendarDate(startTime)))
    counts.set(start, (counts.get(start) ?? 0) + 1);
  const marks = new Map([...counts].map(([marked, count]) => [marked, t('interviews.count', { count })]));
  const onOtherDays = upcoming.filter(({ startTime }) => format.calendarDate(startTime) !== date);
  const more = onOtherDays.length - UPCOMING_SHOWN;

  const rows = (interviews: Interview[], withDay?: boolean): ReactNode => (
    <List>
      {interviews.map((interview) => (
        <InterviewItem key={interview._id} {...{ interview, withDay, scheduling }} onOpen={open} />
      ))}
    </List>
  );

  return (
    <Grid gap="4" alignItems="start" templateColumns={{ base: 'minmax(0, 1fr)', md: '19rem minmax(0, 1fr)' }}>
      {/* On a phone it would push the day off the screen, and the month view does its work. */}
      <Card hideBelow="md">
        <MonthPicker value={date} onChange={(chosen) => show({ date: chosen })} marks={marks} />
      </Card>
      <Stack gap="4">
        <Card flush title={format.longDate(date)}>
          <Loaded query={day} failure={t('failed')} skeleton={<RowsSkeleton rows={2} />}>
            {(interviews) =>
              interviews.length > 0 ? (
                rows(interviews)
              ) : (
                <EmptyState icon={<CalendarDays />} title={t('interviews.noneOnDay')} py="5" />
              )
            }
          </Loaded>
        </Card>
        <Card
          flush
          title={t('interviews.upcoming')}
          aside={more > 0 && t('interviews.more', { count: more })}
        >
          <Loaded query={ahead} failure={t('interviews.failed')} skeleton={<RowsSkeleton rows={3} />}>
            {() =>
              upcoming.length === 0 ? (
                <NoInterviews />
              ) : onOtherDays.length > 0 ? (
                rows(onOtherDays.slice(0, UPCOMING_SHOWN), true)
              ) : (
                <Text p="4" color="fg.muted">
                  {t('interviews.noOthers')}
                </Text>
              )
            }
          </Loaded>
        </Card>
      </Stack>
    </Grid>
  );
}
