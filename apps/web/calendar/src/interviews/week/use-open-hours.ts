import type { TimeWindow, WeeklyHours } from '@muster/contracts';
import { addDays } from '@muster/time/days';
import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { inOtherZone } from '@muster/web/scheduling';
import { useCompany, useRole, useUser } from '@muster/web/session';
import { useMemo } from 'react';
import { weekdayOf } from '../../availability/days';
import { useCalendar } from '../use-calendar';

/** Two zones' dates can be two days apart. */
const MARGIN_DAYS = 2;

/** Those of the one interviewer on show, or else the company's. A hiring manager cannot read a colleague's. */
function useHours(): WeeklyHours | undefined {
  const role = useRole();
  const me = useUser()._id;
  const { filters } = useCalendar();
  const userId = role === 'interviewer' ? me : (filters.interviewerId ?? '');
  const company = useQuery(
    apiQuery('GET /interviews/availability/:companyId', { params: { companyId: useCompany()._id } }),
  ).data?.data.availability;
  const mine = useQuery({ ...apiQuery('GET /interviews/me'), enabled: userId === me });
  const theirs = useQuery({
    ...apiQuery('GET /interviews/interviewers/:userId', { params: { userId } }),
    enabled: userId !== '' && userId !== me && role !== 'hiring_manager',
  });
  if (userId === '') return company;
  const profile = (userId === me ? mine : theirs).data?.data;
  return profile && (profile.hours ?? company);
}

/** The interview hours around the week that starts on `first`, on the user's clocks, if they are known. */
export function useOpenHours(first: string): TimeWindow[] | undefined {
  const hours = useHours();
  const { timeZone } = useFormat();
  return useMemo(
    () =>
      hours &&
      Array.from({ length: 7 + 2 * MARGIN_DAYS }, (_, index) => addDays(first, index - MARGIN_DAYS)).flatMap(
        (date) => {
          const { isWorking, timeSlots } = hours.dateOverrides[date] ?? hours.workingHours[weekdayOf(date)];
          return isWorking
            ? timeSlots.flatMap((range) => inOtherZone({ date, ...range }, hours.timeZone, timeZone))
            : [];
        },
      ),
    [hours, first, timeZone],
  );
}
