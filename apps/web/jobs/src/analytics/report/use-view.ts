import type { AnalyticsReport, ReportFilters } from '@muster/contracts';
import { MAX_TREND_POINTS, TREND_INTERVALS, type TrendInterval } from '@muster/contracts/plain';
import { lengthOf, type Days } from '@muster/time/days';
import { apiQuery, keepPreviousData, useQuery, type Answer } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { oneOf, useUrlState } from '@muster/web/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { useDaysText } from '../period/use-period';
import { TABLE_IDS, tableOf } from '../tables/report-tables';
import type { TableId } from '../tables/table';
import { useWords } from '../tables/words';
import type { Facts, View } from './view';

const SHORTEST: Record<TrendInterval, number> = { day: 1, week: 7, month: 28 };

/** Those that do not cut the period into too many points. Its ends may each cut a week or a month in two. */
export const intervalsFor = (days: Days): TrendInterval[] =>
  TREND_INTERVALS.filter((interval) => lengthOf(days) / SHORTEST[interval] + 2 <= MAX_TREND_POINTS);

interface Subject {
  title: string;
  filters: ReportFilters & Days;
  /** The filters other than the period, in words. */
  facts: Facts;
  without?: TableId;
}

export interface Viewing {
  query: UseQueryResult<Answer<'GET /analytics'>>;
  view?: View;
}

export function useView({ title, filters, facts, without }: Subject): Viewing {
  const words = useWords();
  const format = useFormat();
  const daysText = useDaysText();
  const [params] = useUrlState();
  const interval = oneOf(intervalsFor(filters), params.get('interval'));
  const query = useQuery({
    ...apiQuery('GET /analytics', { query: { ...filters, interval } }),
    placeholderData: keepPreviousData,
  });

  const viewOf = (report: AnalyticsReport): View => ({
    title,
    filters,
    report,
    tables: TABLE_IDS.filter((id) => id !== without).map((id) => tableOf(id, report, words)),
    facts: [
      [words.t('period.label'), daysText(report.period)],
      [words.t('timeZone'), format.zone(report.period.timeZone)],
      ...facts,
    ],
  });
  return { query, view: query.data && viewOf(query.data.data) };
}
