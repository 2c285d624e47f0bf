import { api, events, type Availability, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Diaries } from '../calendar/diaries';
import type { InterviewDocument } from '../calendar/interview';
import { idsOf } from '../calendar/meeting';
import { Concerns } from '../concerns/concerns';
import { Choices, earliestStart, enquiryOf } from '../offers/choices';
import { isBookable } from '../offers/offer';
import type { Span } from '../slots/spans';
import { unreadableIn } from '../slots/team';
import { Bookings } from './bookings';
import { Links, type LinkState, type Visit } from './links';

const { getOffer, confirmSlot, moveBooking, cancelBooking, requestOtherTimes } = api.booking;

type Choice = RequestOf<typeof confirmSlot>['body'];

/** The same choice again is a double click. */
const isBookedFor = ({ interview }: LinkState, { start, end }: Span): boolean =>
  interview?.status === 'scheduled' &&
  interview.startsAt.getTime() === start &&
  interview.endsAt.getTime() === end;

/** What a candidate does through their link. */
@Controller()
export class BookingController {
  constructor(
    private readonly links: Links,
    private readonly bookings: Bookings,
    private readonly diaries: Diaries,
    private readonly concerns: Concerns,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(getOffer)
  async get({ params }: RequestOf<typeof getOffer>): Promise<ReplyOf<typeof getOffer>> {
    return { data: await this.links.visit(params.token) };
  }

  @Handles(confirmSlot)
  async confirm({ params, body }: RequestOf<typeof confirmSlot>): Promise<ReplyOf<typeof confirmSlot>> {
    const data = await this.links.visit(params.token, (visit) =>
      this.take(visit, body, async ({ offer }) => {
        if (!isBookable(offer))
          throw new Refusal(offer.status === 'booked' ? 'ALREADY_BOOKED' : 'INTERVIEW_OVER');
      }),
    );
    return { message: 'Your interview time has been confirmed! Check your email for the details.', data };
  }

  @Handles(moveBooking)
  async move({ params, body }: RequestOf<typeof moveBooking>): Promise<ReplyOf<typeof moveBooking>> {
    const data = await this.links.visit(params.token, (visit) =>
      this.take(visit, body, (state) => this.changeable(state, visit.availability)),
    );
    return { message: 'Your interview has been moved. Check your email for the details.', data };
  }

  @Handles(cancelBooking)
  async cancel({ params, body }: RequestOf<typeof cancelBooking>): Promise<ReplyOf<typeof cancelBooking>> {
    const { note = '' } = body;
    const data = await this.links.visit(params.token, ({ offer, availability }) =>
      this.transactions.run(async () => {
        const state = await this.links.stateOf(offer._id);
        if (state.offer.status === 'cancelled') return;
        const interview = await this.changeable(state, availability);
        await this.bookings.cancel(interview, { byCandidate: true, message: note });
        await this.concerns.raise('candidate-cancelled', interview.toObject(), {
          occasion: interview._id,
          note,
        });
      }),
    );
    return { message: 'Your interview has been cancelled, and the hiring team has been told.', data };
  }

  @Handles(requestOtherTimes)
  async requestOtherTimes({
    params,
    body: { note = '', timeZone: candidateTimeZone },
  }: RequestOf<typeof requestOtherTimes>): Promise<ReplyOf<typeof requestOtherTimes>> {
    const data = await this.links.visit(params.token, ({ offer: { _id: offerId } }) =>
      this.transactions.run(async () => {
        const { offer } = await this.links.stateOf(offerId);
        if (!isBookable(offer))
          throw new Refusal(offer.status === 'booked' ? 'ALREADY_BOOKED' : 'INTERVIEW_OVER');
        // One request to a link, so that it cannot be used to flood the recruiter.
        if (offer.status !== 'open') return;
        await offer
          .set({
            status: 'other-times-requested',
            candidateNote: note,
            candidateTimeZone,
            version: offer.version + 1,
          })
          .save();
        await this.concerns.raise('other-times', offer.toObject(), { occasion: offerId, note });
        await this.outbox.add(events.otherTimesRequested, { ...idsOf(offer), offerId }, offer.version);
      }),
    );
    return {
      message: 'Your request for new time slots has been sent. The hiring team will contact you soon.',
      data,
    };
  }

  /** Books the slot, or moves the booking to it. `admit` refuses a link that is in no state for that. */
  private async take(
    visit: Visit,
    { slotIndex, timeZone }: Choice,
    admit: (state: LinkState) => Promise<unknown>,
  ): Promise<void> {
    const { availability } = visit;
    const slot = found(visit.offer.slots[slotIndex], 'UNKNOWN_SLOT');
    if (isBookedFor(visit, slot)) return;
    await admit(visit);
    const enquiry = enquiryOf(visit.offer, visit.interview, Date.now());
    const outline = await this.diaries.outline(enquiry, availability, { fresh: true });

    await this.transactions.run(async () => {
      const team = await this.diaries.claim(outline);
      const state = await this.links.stateOf(visit.offer._id);
      if (isBookedFor(state, slot)) return;
      await admit(state);
      const { offer, interview: booked } = state;
      const choices = new Choices(offer, team, earliestStart(availability, Date.now()), booked);
      const attendees = choices.attendeesOf(slot);
      // If the team changed the interviewers meanwhile, the diaries that were claimed are the wrong ones.
      if (
        attendees.length === 0 ||
        JSON.stringify(offer.interviewers) !== JSON.stringify(outline.interviewers)
      )
        throw new Refusal('SLOT_TAKEN');

      const placing = {
        slot,
        interviewers: attendees.map(({ member }) => member),
        ...(timeZone && { candidateTimeZone: timeZone }),
      };
      if (booked) await this.bookings.change(booked, placing);
      const interview = booked ?? (await this.bookings.book(offer, placing));
      const note = unreadableIn(attendees)
        .map(({ name }) => name)
        .join(', ');
      if (note)
        await this.concerns.raise('calendar-unchecked', interview.toObject(), {
          occasion: `${interview.timing}`,
          note,
        });
    });
  }

  private async changeable({ interview }: LinkState, availability: Availability): Promise<InterviewDocument> {
    const booked = found(interview, 'NOT_BOOKED');
    if (!(await this.links.mayChange(booked, availability))) throw new Refusal('TOO_LATE_TO_CHANGE');
    return booked;
  }
}
