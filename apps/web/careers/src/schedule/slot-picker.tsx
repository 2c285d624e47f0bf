import { Globe } from 'lucide-react';
import type { ReactElement } from 'react';
import { Alert } from '../shared/alert';
import { focusOnArrival } from '../shared/focus';
import { Formatted } from '../shared/formatted';
import { useIsHydrated, usePage } from '../shared/page-context';
import type { Clock } from './clock';
import { DaySlots } from './day-slots';
import { daysOf } from './days';
import type { OfferState } from './use-offer';

/** A longer offer starts with only its first day unfolded, so that all its dates fit on a phone. */
const MOST_SLOTS_UNFOLDED = 8;

export function SlotPicker({ state, clock }: { state: OfferState; clock: Clock }): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const { offer, pending, failure, choose } = state;
  const days = daysOf(offer.slots, clock);
  const isShort = offer.slots.length <= MOST_SLOTS_UNFOLDED;

  return (
    <div className="schedule">
      <hgroup>
        <h1>{t('schedule.title')}</h1>
        {days.length > 0 && (
          <p>{t('schedule.greeting', { name: offer.applicantName, job: offer.jobTitle })}</p>
        )}
      </hgroup>
      <noscript>
        <p className="note">{t('schedule.needsScript')}</p>
      </noscript>
      {failure && <Alert ref={focusOnArrival}>{failure}</Alert>}
      {days.length === 0 ? (
        <p className="card empty">{t('schedule.empty')}</p>
      ) : (
        <>
          <p className="zone">
            <Globe aria-hidden />
            <Formatted>{t('schedule.zone', { zone: clock.zoneName })}</Formatted>
          </p>
          <div className="card days">
            {days.map((day, position) => (
              <DaySlots
                key={day.heading}
                day={day}
                clock={clock}
                state={state}
                startsOpen={isShort || position === 0}
              />
            ))}
          </div>
        </>
      )}
      <div className="other-times">
        {days.length > 0 && <p>{t('schedule.noneWork')}</p>}
        <button
          type="button"
          className="button"
          disabled={!isHydrated}
          aria-disabled={pending !== undefined}
          onClick={() => void choose('other-times')}
        >
          {t(pending === 'other-times' ? 'schedule.requesting' : 'schedule.requestOther')}
        </button>
      </div>
    </div>
  );
}
