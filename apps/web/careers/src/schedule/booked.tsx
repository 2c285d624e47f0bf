import { CalendarCheck, CalendarClock } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { CandidateOffer } from '@muster/contracts';
import { Formatted } from '../shared/formatted';
import { Outcome } from '../shared/outcome';
import { useIsHydrated, usePage } from '../shared/page-context';
import type { Clock } from './clock';
import type { OfferState } from './use-offer';

interface BookingProps {
  booking: NonNullable<CandidateOffer['booking']>;
  state: OfferState;
  clock: Clock;
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Facts({ booking, state, clock, isOver }: BookingProps & { isOver: boolean }): ReactElement {
  const { t } = usePage();
  const { startTime, endTime, duration, type, interviewers, location, zoomLink } = booking;
  return (
    <dl className="booking">
      <Fact name={t('schedule.facts.when')}>
        <Formatted>{clock.longDate(startTime)}</Formatted>
        <Formatted>{clock.range(startTime, endTime)}</Formatted>
      </Fact>
      <Fact name={t('schedule.facts.job')}>
        <bdi>{state.offer.jobTitle}</bdi>
      </Fact>
      {interviewers.length > 0 && (
        <Fact name={t('schedule.facts.who')}>
          <bdi>{interviewers.join(', ')}</bdi>
        </Fact>
      )}
      <Fact name={t('schedule.facts.format')}>
        {t('schedule.format', { count: duration, type: t(`schedule.types.${type}`) })}
      </Fact>
      {location && (
        <Fact name={t('schedule.facts.where')}>
          <bdi>{location}</bdi>
        </Fact>
      )}
      {!isOver && (zoomLink || type === 'video') && (
        <Fact name={t('schedule.facts.link')}>
          {zoomLink ? (
            <a href={zoomLink} rel="noreferrer">
              {zoomLink}
            </a>
          ) : (
            t('schedule.linkFollows')
          )}
        </Fact>
      )}
    </dl>
  );
}

function Changes({ booking: { mayChange, changeUntil }, state, clock }: BookingProps): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  return (
    <section className="card choice">
      <h2>{t('schedule.changeTitle')}</h2>
      <p>
        <Formatted>
          {mayChange
            ? t('schedule.changeUntil', { date: clock.longDate(changeUntil), time: clock.time(changeUntil) })
            : t('schedule.changeEnded')}
        </Formatted>
      </p>
      {mayChange && (
        <div className="choice-actions">
          <button
            type="button"
            className="button"
            disabled={!isHydrated}
            onClick={() => state.chooseAgain(true)}
          >
            {t('schedule.move')}
          </button>
          <button
            type="button"
            className="button"
            disabled={!isHydrated}
            onClick={() => state.propose({ act: 'cancel' })}
          >
            {t('schedule.cancel')}
          </button>
        </div>
      )}
    </section>
  );
}

export function Booked({ zoneChoice, ...props }: BookingProps & { zoneChoice: ReactNode }): ReactElement {
  const { t } = usePage();
  const [openedAt] = useState(() => Date.now());
  const isOver = Date.parse(props.booking.endTime) < openedAt;
  const news = isOver ? 'over' : props.state.done === 'move' ? 'moved' : 'booked';
  return (
    <>
      <Outcome
        icon={isOver ? CalendarClock : CalendarCheck}
        isSuccess={!isOver}
        title={t(`schedule.${news}Title`)}
      >
        <p>{t(`schedule.${news}`)}</p>
        <Facts {...props} isOver={isOver} />
        {zoneChoice}
      </Outcome>
      {!isOver && <Changes {...props} />}
    </>
  );
}
