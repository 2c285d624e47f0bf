import type { Interview } from '@muster/contracts';
import { apiAllRows, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useRole } from '@muster/web/session';
import {
  Card,
  EmptyState,
  Grid,
  InterviewRow,
  LinkButton,
  List,
  Loaded,
  MonthPicker,
  RowsSkeleton,
  Stack,
  useNow,
  useUrlState,
} from '@muster/web/ui';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { isCalendarDate } from './calendar-date';

const UPCOMING_SHOWN = 10;

function Rows({ interviews, withDay }: { interviews: Interview[]; withDay?: boolean }): ReactNode {
  return (
    <List>
      {interviews.map((interview) => (
        <InterviewRow key={interview._id} interview={interview} withDay={withDay} />
      ))}
    </List>
  );
}

function Day({ date }: { date: string }): ReactNode {
  const t = useStrings();
  const { longDate, timeZone, zone } = useFormat();
  const day = useQuery(apiAllRows('GET /interviews/date/:date', { params: { date }, query: { timeZone } }));
  return (
    <Card flush title={longDate(date)} aside={t('timeZone', { timeZone: zone(timeZone) })}>
      <Loaded query={day} failure={t('failed')} skeleton={<RowsSkeleton rows={2} />}>
        {(interviews) =>
          interviews.length > 0 ? (
            <Rows interviews={interviews} />
          ) : (
            <EmptyState icon={<CalendarDays />} title={t('interviews.noneOnDay')} py="5" />
          )
        }
      </Loaded>
    </Card>
  );
}

function NoInterviews(): ReactNode {
  const t = useStrings();
  const role = useRole();
  const reach = role === 'interviewer' ? 'interviewed' : role === 'hiring_manager' ? 'ownJobs' : 'all';
  return (
    <EmptyState
      icon={<CalendarDays />}
      title={t('interviews.none')}
      description={t(`interviews.noneAdvice.${reach}`)}
    >
      {reach !== 'interviewed' && <LinkButton to="/applicants">{t('interviews.noneAction')}</LinkButton>}
    </EmptyState>
  );
}

export function InterviewsTab(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [params, setParams] = useUrlState();
  const today = useNow((now) => format.calendarDate(new Date(now)));
  const asked = params.get('date') ?? '';
  const date = isCalendarDate(asked) ? asked : today;

  const upcoming = useQuery(apiAllRows('GET /interviews/upcoming'));
  const days = upcoming.data?.map(({ startTime }) => format.calendarDate(startTime)) ?? [];
  const marks = new Map(
    [...new Set(days)].map((day) => [
      day,
      t('interviews.count', { count: days.filter((other) => other === day).length }),
    ]),
  );
  const more = Math.max(0, days.length - UPCOMING_SHOWN);

  return (
    <Grid gap="5" alignItems="start" templateColumns={{ base: 'minmax(0, 1fr)', md: '19rem minmax(0, 1fr)' }}>
      <Card>
        <MonthPicker value={date} onChange={(chosen) => setParams({ date: chosen })} marks={marks} />
      </Card>
      <Stack gap="5">
        <Day date={date} />
        <Card
          flush
          title={t('interviews.upcoming')}
          aside={more > 0 && t('interviews.more', { count: more })}
        >
          <Loaded query={upcoming} failure={t('interviews.failed')} skeleton={<RowsSkeleton rows={3} />}>
            {(interviews) =>
              interviews.length > 0 ? (
                <Rows interviews={interviews.slice(0, UPCOMING_SHOWN)} withDay />
              ) : (
                <NoInterviews />
              )
            }
          </Loaded>
        </Card>
      </Stack>
    </Grid>
  );
}
