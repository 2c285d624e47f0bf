import { calls, events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { Outgoing } from '../outgoing/outgoing';
import { formatValues } from '../templates/interview-values';
import { fromOrganizer, Participants } from './participants';

@Injectable()
export class OfferMails {
  constructor(
    private readonly participants: Participants,
    private readonly outgoing: Outgoing,
    private readonly rpc: Rpc,
  ) {}

  @On(events.slotsOffered, 'mail-offer')
  sendOffer({ data }: EventOf<typeof events.slotsOffered>): Promise<void> {
    return this.send(data.offerId, 'interview_offer');
  }

  @On(events.offerUnanswered, 'mail-nudge')
  sendNudge({ data }: EventOf<typeof events.offerUnanswered>): Promise<void> {
    return this.send(data.offerId, 'interview_offer_reminder');
  }

  private async send(
    offerId: string,
    template: 'interview_offer' | 'interview_offer_reminder',
  ): Promise<void> {
    const offer = await this.rpc.ask(calls.interviews.findOffer, { offerId });
    const people = offer && (await this.participants.in(offer));
    if (!people) return;
    const { duration, type, location, schedulingLink } = offer;
    await this.outgoing.queue(people.applicant, {
      occasion: `${template}:${offerId}`,
      draft: fromOrganizer(people, {
        template,
        values: { ...formatValues(duration, type, people.applicant.language), location, schedulingLink },
        premise: { kind: 'offer', offerId, isUnanswered: template === 'interview_offer_reminder' },
      }),
    });
  }
}
