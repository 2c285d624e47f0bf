import { ChevronDown } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Formatted } from '../shared/formatted';
import { useIsHydrated, usePage } from '../shared/page-context';
import type { Clock } from './clock';
import type { Day } from './days';
import type { OfferState } from './use-offer';

interface DaySlotsProps {
  day: Day;
  clock: Clock;
  state: OfferState;
  startsOpen: boolean;
}

export function DaySlots({
  day,
  clock,
  state: { pending, choose },
  startsOpen,
}: DaySlotsProps): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const id = useId();

  return (
    // The visitor may fold or unfold it before the script arrives.
    <details open={startsOpen} suppressHydrationWarning>
      <summary>
        <h2 id={id}>
          <Formatted>{day.heading}</Formatted>
        </h2>
        <small>{t('schedule.times', { count: day.slots.length })}</small>
        <ChevronDown aria-hidden />
      </summary>
      <ul>
        {day.slots.map(({ index, startsAt, endsAt, duration, type }) => (
          <li key={index}>
            <p id={`${id}-${index}`}>
              <strong>
                <Formatted>{clock.range(startsAt, endsAt)}</Formatted>
              </strong>
              <span>{t('schedule.format', { count: duration, type: t(`schedule.types.${type}`) })}</span>
            </p>
            <button
              type="button"
              className="button"
              aria-describedby={`${id} ${id}-${index}`}
              disabled={!isHydrated}
              aria-disabled={pending !== undefined}
              onClick={() => void choose(index)}
            >
              {t(pending === index ? 'schedule.booking' : 'schedule.select')}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
