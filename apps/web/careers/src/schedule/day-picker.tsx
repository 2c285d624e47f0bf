import { type ReactElement, useMemo } from 'react';
import { Formatted } from '../shared/formatted';
import { useIsHydrated, useLocale, usePage } from '../shared/page-context';
import type { Day } from './days';
import { weeksOf } from './weeks';

/** Not every browser can say on which day a week begins. */
const BEGINS_ON_SUNDAY = /^en$|-(US|CA|MX)$/;

interface DayPickerProps {
  days: Day[];
  shown: Day;
  onPick(date: string): void;
}

/** A calendar of only those weeks that have a free time. */
export function DayPicker({ days, shown, onPick }: DayPickerProps): ReactElement {
  const { t } = usePage();
  const locale = useLocale();
  const isHydrated = useIsHydrated();
  const [weekday, month, months] = useMemo(() => {
    const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
      new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
    return [
      format({ weekday: 'short' }),
      format({ month: 'short' }),
      format({ month: 'long', year: 'numeric' }),
    ] as const;
  }, [locale]);
  const dates = days.map(({ date }) => date);
  const weeks = weeksOf(dates, BEGINS_ON_SUNDAY.test(locale) ? 0 : 1);
  const [first = shown.date, last = shown.date] = [dates[0], dates.at(-1)];
  const spansMonths = first.slice(0, 7) !== last.slice(0, 7);

  return (
    <div className="day-picker" role="group" aria-label={t('schedule.chooseDay')}>
      <p>
        <Formatted>{months.formatRange(new Date(first), new Date(last))}</Formatted>
      </p>
      {weeks[0]?.map((date) => (
        <small key={date} aria-hidden>
          <Formatted>{weekday.format(new Date(date))}</Formatted>
        </small>
      ))}
      {weeks.flat().map((date) => {
        const day = days.find((free) => free.date === date);
        const number = Number(date.slice(8));
        return day ? (
          <button
            key={date}
            type="button"
            aria-pressed={day === shown}
            disabled={!isHydrated}
            onClick={() => onPick(date)}
          >
            <span aria-hidden>{number}</span>
            {spansMonths && (
              <small aria-hidden>
                <Formatted>{month.format(new Date(date))}</Formatted>
              </small>
            )}
            <span className="spoken">
              <Formatted>{`${day.heading}, ${t('schedule.times', { count: day.slots.length })}`}</Formatted>
            </span>
          </button>
        ) : (
          <span key={date} aria-hidden>
            {number}
          </span>
        );
      })}
    </div>
  );
}
