import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { Alert } from '../shared/alert';
import { focusOnArrival, useFocusOnArrival } from '../shared/focus';
import { Formatted } from '../shared/formatted';
import { useIsHydrated, usePage } from '../shared/page-context';
import type { Clock } from './clock';
import { DayPicker } from './day-picker';
import { DaySlots } from './day-slots';
import { daysOf } from './days';
import type { OfferState } from './use-offer';

/** A longer offer shows one day at a time, beside a calendar. */
const MOST_SLOTS_LISTED = 8;

interface SlotPickerProps {
  state: OfferState;
  clock: Clock;
  zoneChoice: ReactNode;
}

export function SlotPicker({ state, clock, zoneChoice }: SlotPickerProps): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const focus = useFocusOnArrival();
  const { offer, refusal, propose, chooseAgain } = state;
  const { booking, slots } = offer;
  const days = useMemo(() => daysOf(slots, clock), [slots, clock]);
  const [picked, setPicked] = useState('');
  // The day that was picked may have lost its last time, or have none in another zone.
  const shown = days.find(({ date }) => date >= picked) ?? days.at(-1);
  const hasCalendar = days.length > 1 && days.flatMap((day) => day.slots).length > MOST_SLOTS_LISTED;

  return (
    <>
      <hgroup>
        <h1 ref={focus} tabIndex={-1}>
          {t(booking ? 'schedule.moveTitle' : 'schedule.title')}
        </h1>
        {booking && (
          <p>
            <Formatted>
              {t('schedule.moveText', {
                date: clock.longDate(booking.startTime),
                time: clock.time(booking.startTime),
              })}
            </Formatted>
          </p>
        )}
        {!booking && shown && (
          <p>{t('schedule.greeting', { name: offer.applicantName, job: offer.jobTitle })}</p>
        )}
      </hgroup>
      {refusal && (
        <Alert ref={focusOnArrival}>{shown ? `${refusal} ${t('schedule.chooseAnother')}` : refusal}</Alert>
      )}
      {shown ? (
        <>
          {zoneChoice}
          <div className="card days">
            {hasCalendar && <DayPicker days={days} shown={shown} onPick={setPicked} />}
            {(hasCalendar ? [shown] : days).map((day) => (
              <DaySlots
                key={day.date}
                day={day}
                clock={clock}
                onSelect={(slot) => propose({ act: booking ? 'move' : 'book', slot })}
              />
            ))}
          </div>
        </>
      ) : (
        <p className="card empty">{t('schedule.empty')}</p>
      )}
      <div className="other-times">
        {offer.status === 'open' ? (
          <>
            {shown && <p>{t('schedule.noneWork')}</p>}
            <button
              type="button"
              className="button"
              disabled={!isHydrated}
              onClick={() => propose({ act: 'request' })}
            >
              {t('schedule.requestOther')}
            </button>
          </>
        ) : (
          <>
            {booking && <p>{t('schedule.noneWorkBooked')}</p>}
            <button type="button" className="button" onClick={() => chooseAgain(false)}>
              {t(booking ? 'schedule.keepTime' : 'schedule.back')}
            </button>
          </>
        )}
      </div>
    </>
  );
}
