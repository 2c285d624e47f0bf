import type { Interview } from '@muster/contracts';
import { endOfDay, startOfDay } from '@muster/time/days';
import { apiAllRows, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { oneOf, useNow, useUrlState } from '@muster/web/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { isCalendarDate } from './calendar-date';
import { VIEWS, type View } from './periods';

interface Filters {
  interviewerId?: string;
  jobId?: string;
}

interface Calendar {
  view: View;
  date: string;
  today: string;
  filters: Filters;
  openId?: string;
  show(changes: Filters & { view?: View; date?: string }): void;
  /** Shows an interview's details, or with nothing closes them. */
  open(interviewId?: string): void;
  /** Turns to an interview's date. */
  reveal(interview: Interview): void;
}

/** What the calendar shows, all of which is in the URL. */
export function useCalendar(): Calendar {
  const format = useFormat();
  const canHire = useCanHire();
  const [params, setParams] = useUrlState();
  const today = useNow((now) => format.calendarDate(new Date(now)));
  const asked = params.get('date') ?? '';
  const date = isCalendarDate(asked) ? asked : today;
  const read = (name: string): string | undefined => params.get(name) || undefined;
  return {
    view: oneOf(VIEWS, params.get('view')) ?? 'day',
    date,
    today,
    // An interviewer has no control with which to take a filter off a colleague's link.
    filters: canHire ? { interviewerId: read('interviewerId'), jobId: read('jobId') } : {},
    openId: read('interview'),
    show: (changes) => setParams({ ...changes }),
    open: (interview) => setParams({ interview, date }, { replace: !interview }),
    reveal: ({ startTime }) => setParams({ date: format.calendarDate(startTime) }, { replace: true }),
  };
}

/** The filtered interviews that start from the first date to the last, or without end. */
export function useInterviews(first: string, last?: string): UseQueryResult<Interview[]> {
  const { timeZone } = useFormat();
  const { filters } = useCalendar();
  const from = startOfDay(first, timeZone).toISOString();
  const to = last && endOfDay(last, timeZone).toISOString();
  return useQuery(apiAllRows('GET /interviews', { query: { from, to, ...filters } }));
}
