import { type ReactElement, useId } from 'react';
import { LIMITS } from '@muster/contracts/plain';
import { Alert } from '../shared/alert';
import { usePage } from '../shared/page-context';
import type { Clock } from './clock';
import { Sheet } from './sheet';
import type { Intent, OfferState } from './use-offer';
import { When } from './when';

interface ConfirmationProps {
  intent: Intent;
  state: OfferState;
  clock: Clock;
}

/** Nothing is sent without this second look. */
export function Confirmation({ intent, state, clock }: ConfirmationProps): ReactElement {
  const { t } = usePage();
  const id = useId();
  const {
    offer: { booking },
    note,
    setNote,
    isPending,
    failure,
    dismiss,
    perform,
  } = state;
  const { act } = intent;
  const meeting =
    'slot' in intent
      ? intent.slot
      : booking && { ...booking, startsAt: booking.startTime, endsAt: booking.endTime };

  return (
    <Sheet title={t(`schedule.acts.${act}.title`)} onClose={dismiss}>
      {meeting && <When {...meeting} clock={clock} />}
      {act === 'move' && booking && (
        <p>
          {t('schedule.insteadOf', {
            date: clock.longDate(booking.startTime),
            time: clock.time(booking.startTime),
          })}
        </p>
      )}
      {(act === 'cancel' || act === 'request') && (
        <div className="field">
          <div className="field-label">
            <label htmlFor={id}>{t(`schedule.acts.${act}.note`)}</label>
            <small>{t('common.optional')}</small>
          </div>
          <textarea
            id={id}
            rows={3}
            dir="auto"
            maxLength={LIMITS.candidateNoteCharacters}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        </div>
      )}
      {failure && <Alert>{failure}</Alert>}
      <div className="sheet-actions">
        <button
          type="button"
          className={act === 'cancel' ? 'button danger' : 'button primary'}
          aria-disabled={isPending}
          onClick={() => void perform(intent)}
        >
          {t(isPending ? 'schedule.sending' : failure ? 'common.tryAgain' : `schedule.acts.${act}.confirm`)}
        </button>
        <button type="button" className="button" disabled={isPending} onClick={dismiss}>
          {t(act === 'cancel' ? 'schedule.keep' : 'schedule.back')}
        </button>
      </div>
    </Sheet>
  );
}
