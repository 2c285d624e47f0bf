import { calls, type ApplicantRow } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import type { Premise } from './draft';

export const isRejected = ({ status }: ApplicantRow): boolean =>
  status.current === 'rejected' && !status.awaitingConfirmation && !status.undoUntil;

@Injectable()
export class Premises {
  constructor(private readonly rpc: Rpc) {}

  async hold(premise: Premise | undefined, applicant: ApplicantRow): Promise<boolean> {
    switch (premise?.kind) {
      case undefined:
        return true;
      case 'rejected':
        return isRejected(applicant);
      case 'offer': {
        const offer = await this.rpc.ask(calls.interviews.findOffer, premise);
        if (!offer || Date.parse(offer.expiresAt) < Date.now()) return false;
        return premise.isUnanswered ? offer.status === 'open' : offer.status !== 'withdrawn';
      }
      case 'interview': {
        const interview = await this.rpc.ask(calls.interviews.findInterview, premise);
        const stands = interview?.status === 'scheduled' && interview.startTime === premise.startTime;
        return stands && Date.parse(premise.startTime) > Date.now();
      }
    }
  }
}
