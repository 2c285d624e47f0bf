import type { Days } from '@muster/time/days';
import { useFormat } from '@muster/web/i18n';
import { oneOf, useNow, useUrlState } from '@muster/web/ui';
import { daysOf, PRESETS, problemOf, type DaysProblem, type Preset } from './days';

export interface Period {
  /** For the API: the days, and the viewer's zone in which to cut them. */
  query: Days & { timeZone: string };
  /** Missing for a custom range. */
  preset?: Preset;
  /** Why the URL's dates were not used. */
  problem?: DaysProblem;
  choose(choice: Preset | Days): void;
}

/** The URL's `from` and `to`, or else its `period`. Older links call that `days`. */
export function usePeriod(usual: Preset): Period {
  const format = useFormat();
  const today = format.calendarDate(new Date(useNow()));
  const [params, setParams] = useUrlState();
  const isCustom = params.has('from') || params.has('to');
  const custom = { from: params.get('from') ?? '', to: params.get('to') ?? today };
  const problem = isCustom ? problemOf(custom) : undefined;
  const named = oneOf(PRESETS, params.get('period') ?? params.get('days')) ?? usual;
  const preset = isCustom && !problem ? undefined : named;

  return {
    query: { ...(preset ? daysOf(preset, today) : custom), timeZone: format.timeZone },
    preset,
    problem,
    choose: (choice) =>
      setParams({
        period: undefined,
        days: undefined,
        from: undefined,
        to: undefined,
        ...(typeof choice === 'string' ? { period: choice } : choice),
      }),
  };
}

/** Such as "Jul 1 – Dec 30, 2026". */
export function useDaysText(): (days: Days) => string {
  const dates = new Intl.DateTimeFormat(useFormat().locale, {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });
  return ({ from, to }) => dates.formatRange(new Date(from), new Date(to));
}
