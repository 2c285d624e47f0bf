import { LIMITS, type Availability, type ProposedSlot } from '@muster/contracts';
import { DAY_MS, MINUTE_MS } from '@muster/time';
import { dayAt, zoned } from '@muster/time/days';
import type { Enquiry } from '../calendar/diaries';
import { spanOf, type InterviewRecord } from '../calendar/interview';
import { spansOfWindows } from '../slots/hours';
import { cutSlots } from '../slots/slots';
import { asInstants, overlap, type Span } from '../slots/spans';
import { attendeesOf, type Diary, type Team } from '../slots/team';
import { clockTimeOf, spanOfDays } from '../slots/zoned-time';
import type { OfferRecord } from './offer';

export const DAYS_OFFERED = 14;

/** Calendars change all the time, and each change may add a few. */
const MOST_SLOTS = 4 * LIMITS.slotsOffered;

export const daysFrom = (instant: number, timeZone: string): Span =>
  spanOfDays(dayAt(instant, timeZone), DAYS_OFFERED, timeZone);

export const earliestStart = ({ minimumNotice }: Availability, now: number): number =>
  now + minimumNotice * MINUTE_MS;

/** A booking moves within the recruiter's windows, or else within two weeks that begin up to a week before it. */
export function enquiryOf(offer: OfferRecord, booked: InterviewRecord | null, now: number): Enquiry {
  const { interviewers, staffing, windows, applicantId, candidateId, timeZone } = offer;
  const period =
    booked && !windows ? daysFrom(Math.max(now, spanOf(booked).start - 7 * DAY_MS), timeZone) : offer.period;
  // The company may have changed its zone since.
  const spans = windows && spansOfWindows(windows, timeZone);
  return { interviewers, staffing, period, windows: spans, applicantId, candidateId, except: booked?._id };
}

/** What a link's holder may choose from at one moment. */
export class Choices {
  constructor(
    private readonly offer: OfferRecord,
    private readonly team: Team,
    private readonly notBefore: number,
    private readonly booked: InterviewRecord | null,
  ) {}

  /** Nobody, if the slot is not to be had. A move keeps the pool's member while they are free. */
  attendeesOf(slot: Span): Diary[] {
    const { offer, team, booked } = this;
    const isOfItsLength = slot.end - slot.start === offer.duration * MINUTE_MS;
    if (slot.start < this.notBefore || !isOfItsLength || slot.start === booked?.startsAt.getTime()) return [];
    const sofar = team.diaries.filter(({ member }) =>
      booked?.interviewers.some(({ userId }) => userId === member.userId),
    );
    const kept = team.staffing === 'pool' ? attendeesOf({ ...team, diaries: sofar }, slot) : [];
    return kept.length > 0 ? kept : attendeesOf(team, slot);
  }

  /** Times that have come free, and that no slot still to be had covers. */
  additions(): Span[] {
    const { slots, duration } = this.offer;
    const available = slots.filter((slot) => this.isAvailable(slot));
    return cutSlots(this.team, duration, this.notBefore)
      .filter((slot) => this.isAvailable(slot) && !available.some((other) => overlap(slot, other)))
      .slice(0, Math.max(0, Math.min(LIMITS.slotsOffered - available.length, MOST_SLOTS - slots.length)));
  }

  isAvailable(slot: Span): boolean {
    return this.attendeesOf(slot).length > 0;
  }
}

export function presentSlots(offer: OfferRecord, isAvailable: (slot: Span) => boolean): ProposedSlot[] {
  return offer.slots.map((slot) => {
    const start = zoned(slot.start, offer.timeZone);
    return {
      date: start.toPlainDate().toString(),
      startTime: clockTimeOf(start),
      endTime: clockTimeOf(zoned(slot.end, offer.timeZone)),
      ...asInstants(slot),
      duration: (slot.end - slot.start) / MINUTE_MS,
      type: offer.type,
      available: isAvailable(slot),
    };
  });
}
