import { calls, events, type EventOf, type Interview, type SlotOffer } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Mailer } from '../mail/mailer';
import { bookedLetter, confirmationLetter, offerLetter, otherTimesLetter } from './interview-letters';
import type { Participants } from './invitation';

const recipient = z.enum(['candidate', 'interviewer']);

const offerMail = {
  queue: 'mail-offer',
  payload: z.object({ offerId: z.string(), recipient }),
  concurrency: 2,
} satisfies TaskKind;

const bookingMail = {
  queue: 'mail-booking',
  payload: z.object({ interviewId: z.string(), recipient }),
  concurrency: 2,
} satisfies TaskKind;

/** Each mail is a task of its own, so that retrying one never repeats another. */
@Injectable()
export class InterviewMails {
  constructor(
    private readonly tasks: Tasks,
    private readonly mailer: Mailer,
    private readonly rpc: Rpc,
  ) {}

  @On(events.slotsOffered, 'mail-offer')
  async oweOffer({ data: { offerId } }: EventOf<typeof events.slotsOffered>): Promise<void> {
    await this.tasks.schedule(offerMail, { offerId, recipient: 'candidate' });
  }

  @On(events.otherTimesRequested, 'mail-other-times')
  async oweOtherTimes({ data: { offerId } }: EventOf<typeof events.otherTimesRequested>): Promise<void> {
    await this.tasks.schedule(offerMail, { offerId, recipient: 'interviewer' });
  }

  @On(events.interviewBooked, 'mail-booking')
  async oweConfirmations({ data: { interviewId } }: EventOf<typeof events.interviewBooked>): Promise<void> {
    for (const each of recipient.options)
      await this.tasks.schedule(bookingMail, { interviewId, recipient: each });
  }

  @Performs(offerMail)
  async sendAboutOffer({ id, payload }: Task<typeof offerMail>): Promise<void> {
    const offer = await this.rpc.ask(calls.interviews.findOffer, { offerId: payload.offerId });
    if (!offer || offer.status === 'withdrawn') return;
    const people = await this.participantsIn(offer);
    const write = payload.recipient === 'candidate' ? offerLetter : otherTimesLetter;
    const letter = people && write(offer, people);
    if (letter) await this.mailer.send(id, letter);
  }

  @Performs(bookingMail)
  async sendAboutBooking({ id, payload }: Task<typeof bookingMail>): Promise<void> {
    const interview = await this.rpc.ask(calls.interviews.findInterview, {
      interviewId: payload.interviewId,
    });
    if (!interview) return;
    const people = await this.participantsIn(interview);
    const write = payload.recipient === 'candidate' ? confirmationLetter : bookedLetter;
    const letter = people && write(interview, people);
    if (letter) await this.mailer.send(id, letter);
  }

  private async participantsIn({
    applicantId,
    interviewerId,
  }: SlotOffer | Interview): Promise<Participants | null> {
    const [applicant, interviewer, company] = await Promise.all([
      this.rpc.ask(calls.applicants.findApplicant, { applicantId }),
      this.rpc.ask(calls.auth.findMember, { userId: interviewerId }),
      this.rpc.ask(calls.auth.currentCompany, {}),
    ]);
    return (
      applicant && {
        companyName: company.name,
        candidate: applicant.personalInfo,
        language: applicant.language,
        interviewer,
      }
    );
  }
}
