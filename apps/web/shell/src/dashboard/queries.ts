import { RECENT_DAYS } from '@muster/contracts/plain';
import { DAY_MS } from '@muster/time';
import { apiQuery, useQuery, type Answer } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { useNow } from '@muster/web/ui';
import type { UseQueryResult } from '@tanstack/react-query';

// Several cards read the same answers; the cache asks for each once.

export const ROWS_PER_CARD = 5;

/** Time alone changes these answers, and no event says so: a day turns, a wait grows too long, a page is visited. */
const AGING = { refetchInterval: 60_000 };

/** The viewer's last 30 days, today among them. */
export function useRecentDays(): { from: string; to: string; timeZone: string } {
  const { calendarDate, timeZone } = useFormat();
  const to = useNow((now) => calendarDate(new Date(now)));
  return {
    from: new Date(Date.parse(to) - (RECENT_DAYS - 1) * DAY_MS).toISOString().slice(0, 10),
    to,
    timeZone,
  };
}

export const useApplicantFigures = (): UseQueryResult<Answer<'GET /dashboard/applicants'>> =>
  useQuery({ ...apiQuery('GET /dashboard/applicants'), ...AGING, enabled: useCanHire() });

export const useJobFigures = (): UseQueryResult<Answer<'GET /dashboard/jobs'>> =>
  useQuery({
    ...apiQuery('GET /dashboard/jobs', { query: { timeZone: useFormat().timeZone } }),
    ...AGING,
    enabled: useCanHire(),
  });

export const useInterviewFigures = (): UseQueryResult<Answer<'GET /dashboard/interviews'>> =>
  useQuery({
    ...apiQuery('GET /dashboard/interviews', { query: { timeZone: useFormat().timeZone } }),
    // Without the applicants service this answers all the same, so no failure would bring a further try.
    refetchInterval: ({ state }) => (state.data?.data.scorecardsOwed === null ? 5000 : AGING.refetchInterval),
  });

export const useMailCounts = (): UseQueryResult<Answer<'GET /conversations/counts'>> =>
  useQuery({ ...apiQuery('GET /conversations/counts'), enabled: useCanHire() });

export const useRecentSummary = (): UseQueryResult<Answer<'GET /analytics/summary'>> =>
  useQuery(apiQuery('GET /analytics/summary', { query: useRecentDays() }));
