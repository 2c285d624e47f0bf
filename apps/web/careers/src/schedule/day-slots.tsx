import { type ReactElement, useId } from 'react';
import { Formatted } from '../shared/formatted';
import { useIsHydrated, usePage } from '../shared/page-context';
import type { Clock } from './clock';
import type { Day, Slot } from './days';

interface DaySlotsProps {
  day: Day;
  clock: Clock;
  onSelect(slot: Slot): void;
}

export function DaySlots({ day, clock, onSelect }: DaySlotsProps): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const id = useId();

  return (
    <section className="day">
      <div className="day-title">
        <h2 id={id}>
          <Formatted>{day.heading}</Formatted>
        </h2>
        <small>{t('schedule.times', { count: day.slots.length })}</small>
      </div>
      <ul>
        {day.slots.map((slot) => (
          <li key={slot.index}>
            <p id={`${id}-${slot.index}`}>
              <strong>
                <Formatted>{clock.range(slot.startsAt, slot.endsAt)}</Formatted>
              </strong>
              <span>
                {t('schedule.format', { count: slot.duration, type: t(`schedule.types.${slot.type}`) })}
              </span>
            </p>
            <button
              type="button"
              className="button"
              aria-describedby={`${id} ${id}-${slot.index}`}
              disabled={!isHydrated}
              onClick={() => onSelect(slot)}
            >
              {t('schedule.select')}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
