import { CalendarCheck, Send } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import type { CandidateOffer } from '@muster/contracts';
import { Formatted } from '../shared/formatted';
import { Layout } from '../shared/layout';
import { Outcome } from '../shared/outcome';
import { useIsHydrated, useLocale, usePage } from '../shared/page-context';
import { ProblemPage } from '../shared/problem-page';
import { browserZone, type Clock, createClock } from './clock';
import { SlotPicker } from './slot-picker';
import { useOffer } from './use-offer';

/** The company's zone on the server, and the candidate's own as soon as the browser can say. */
function useClock(companyZone: string): Clock {
  const { t } = usePage();
  const locale = useLocale();
  const zone = (useIsHydrated() && browserZone()) || companyZone;
  return useMemo(() => createClock(zone, locale, t), [zone, locale, t]);
}

function Booked({
  offer: { booking, jobTitle },
  clock,
}: {
  offer: CandidateOffer;
  clock: Clock;
}): ReactElement {
  const { t } = usePage();
  return (
    <Outcome icon={CalendarCheck} isSuccess title={t('schedule.bookedTitle')}>
      <p>{t('schedule.booked')}</p>
      {booking && (
        <div className="booking">
          <p dir="auto">{jobTitle}</p>
          <strong>
            <Formatted>{clock.longDate(booking.startTime)}</Formatted>
            <Formatted>{clock.range(booking.startTime, booking.endTime)}</Formatted>
          </strong>
          <Formatted>{clock.zoneName}</Formatted>
          <p>
            {t('schedule.format', { count: booking.duration, type: t(`schedule.types.${booking.type}`) })}
          </p>
        </div>
      )}
    </Outcome>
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
  const clock = useClock(firstOffer.timeZone);
  const state = useOffer(token, firstOffer, clock.zone);
  const { offer } = state;
  if (offer.status === 'withdrawn') return <ProblemPage problem="linkInvalid" />;

  return (
    <Layout brand={offer} narrow>
      {offer.status === 'open' && <SlotPicker state={state} clock={clock} />}
      {offer.status === 'booked' && <Booked offer={offer} clock={clock} />}
      {offer.status === 'other-times-requested' && (
        <Outcome icon={Send} isSuccess title={t('schedule.requestedTitle')}>
          <p>{t('schedule.requested')}</p>
        </Outcome>
      )}
    </Layout>
  );
}
