import { calls, events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Mailer } from '../mail/mailer';
import { Participants } from './participants';
import { candidateReader, formatDetails } from './readers';

const offerMail = {
  queue: 'mail-offer',
  payload: z.object({ offerId: z.string(), kind: z.enum(['slotOffer', 'nudge']) }),
  concurrency: 2,
} satisfies TaskKind;

@Injectable()
export class OfferMails {
  constructor(
    private readonly participants: Participants,
    private readonly tasks: Tasks,
    private readonly mailer: Mailer,
    private readonly rpc: Rpc,
  ) {}

  @On(events.slotsOffered, 'mail-offer')
  oweOffer({ data: { offerId } }: EventOf<typeof events.slotsOffered>): Promise<void> {
    return this.tasks.schedule(offerMail, { offerId, kind: 'slotOffer' });
  }

  @On(events.offerUnanswered, 'mail-nudge')
  oweNudge({ data: { offerId } }: EventOf<typeof events.offerUnanswered>): Promise<void> {
    return this.tasks.schedule(offerMail, { offerId, kind: 'nudge' });
  }

  @Performs(offerMail)
  async send({ id, payload: { offerId, kind } }: Task<typeof offerMail>): Promise<void> {
    const offer = await this.rpc.ask(calls.interviews.findOffer, { offerId });
    if (!offer || offer.status === 'withdrawn' || (kind === 'nudge' && offer.status !== 'open')) return;
    const people = await this.participants.in(offer);
    if (!people) return;
    const { t, envelope } = candidateReader(offer, people);
    await this.mailer.send(id, {
      ...envelope,
      subject: t(`${kind}.subject`),
      body: t(`${kind}.body`),
      details: [[t('details.job'), offer.jobTitle], ...formatDetails(t, offer.duration, offer.type)],
      button: { label: t('slotOffer.button'), url: offer.schedulingLink },
    });
  }
}
