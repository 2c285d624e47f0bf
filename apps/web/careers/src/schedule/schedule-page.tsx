import { CalendarX, Send } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { CandidateOffer } from '@muster/contracts';
import { Alert } from '../shared/alert';
import { focusOnArrival } from '../shared/focus';
import { Formatted } from '../shared/formatted';
import { Layout } from '../shared/layout';
import { Outcome } from '../shared/outcome';
import { useIsHydrated, usePage } from '../shared/page-context';
import { ProblemPage } from '../shared/problem-page';
import { Booked } from './booked';
import type { Clock } from './clock';
import { Confirmation } from './confirmation';
import { SlotPicker } from './slot-picker';
import { useClock } from './use-clock';
import { type OfferState, useOffer } from './use-offer';
import { ZoneChoice } from './zone-choice';

interface ViewProps {
  state: OfferState;
  clock: Clock;
  zoneChoice: ReactNode;
}

function Requested({ state: { offer, chooseAgain } }: ViewProps): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  return (
    <Outcome icon={Send} isSuccess title={t('schedule.requestedTitle')}>
      <p>{t('schedule.requested')}</p>
      {offer.slots.some(({ available }) => available) && (
        <button type="button" className="button" disabled={!isHydrated} onClick={() => chooseAgain(true)}>
          {t('schedule.seeAgain')}
        </button>
      )}
    </Outcome>
  );
}

function Cancelled({ state: { offer, done }, clock }: ViewProps): ReactElement {
  const { t } = usePage();
  const { booking, jobTitle } = offer;
  return (
    <Outcome icon={CalendarX} title={t('schedule.cancelledTitle')}>
      <p>{t(done === 'cancel' ? 'schedule.cancelledByYou' : 'schedule.cancelled')}</p>
      {booking && (
        <div className="when">
          <bdi>{jobTitle}</bdi>
          <s>
            <Formatted>{clock.longDate(booking.startTime)}</Formatted>
          </s>
          <s>
            <Formatted>{clock.range(booking.startTime, booking.endTime)}</Formatted>
          </s>
          <Formatted>{clock.zoneName}</Formatted>
        </div>
      )}
    </Outcome>
  );
}

function Standing(props: ViewProps): ReactElement {
  const {
    offer: { status, booking },
    isChoosingAgain,
    refusal,
  } = props.state;
  const mayChoose = status === 'other-times-requested' || booking?.mayChange;
  if (status === 'open' || (isChoosingAgain && mayChoose)) return <SlotPicker {...props} />;
  return (
    <>
      {status === 'other-times-requested' ? (
        <Requested {...props} />
      ) : status === 'booked' && booking ? (
        <Booked {...props} booking={booking} />
      ) : (
        <Cancelled {...props} />
      )}
      {/* Last, so that it takes the focus from a new heading. It is shown first. */}
      {refusal && (
        <div className="refusal">
          <Alert ref={focusOnArrival}>{refusal}</Alert>
        </div>
      )}
    </>
  );
}

export function SchedulePage({
  token,
  firstOffer,
}: {
  token: string;
  firstOffer: CandidateOffer;
}): ReactElement {
  const { t } = usePage();
  const [clock, chooseZone] = useClock(firstOffer.timeZone);
  const state = useOffer(token, firstOffer, clock.zone);
  const { offer, intent } = state;
  if (offer.status === 'withdrawn') return <ProblemPage problem="linkInvalid" />;

  return (
    <Layout brand={offer} narrow>
      <div className="schedule">
        <noscript>
          <p className="note">{t('schedule.needsScript')}</p>
        </noscript>
        <Standing
          state={state}
          clock={clock}
          zoneChoice={<ZoneChoice clock={clock} companyZone={offer.timeZone} onChoose={chooseZone} />}
        />
      </div>
      {intent && <Confirmation intent={intent} state={state} clock={clock} />}
    </Layout>
  );
}
