import {
  calls,
  fullName,
  type api,
  type ApplicantRow,
  type Availability,
  type RequestOf,
} from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { Availabilities } from '../availability/availabilities';
import { Staff } from '../availability/staff';
import type { Arrangement } from './offer';

export type Wishes = Omit<RequestOf<typeof api.interviews.offerSlots>['body'], 'availableSlots'>;

export interface Plan {
  arrangement: Arrangement;
  availability: Availability;
  applicant: ApplicantRow;
}

const isOutOfTheRunning = ({ status }: ApplicantRow): boolean =>
  status.current === 'withdrawn' || (status.current === 'rejected' && !status.awaitingConfirmation);

/** Checks what a member asked for with its owners, and fills in what they left out. */
@Injectable()
export class Arrangements {
  constructor(
    private readonly availabilities: Availabilities,
    private readonly staff: Staff,
    private readonly rpc: Rpc,
  ) {}

  async plan(wishes: Wishes, organizerId: string): Promise<Plan> {
    const { applicantId, interviewerIds, staffing, type, location = '', notes = '', videoLink = '' } = wishes;
    const [known, { name: companyName, timeZone }, rules] = await Promise.all([
      this.rpc.ask(calls.applicants.findApplicant, { applicantId }),
      this.rpc.ask(calls.auth.currentCompany, {}),
      this.availabilities.rules(),
    ]);
    const applicant = found(known, 'APPLICANT_NOT_FOUND');
    const { candidateId, position, language } = applicant;
    const { jobId } = position;
    if (wishes.jobId && wishes.jobId !== jobId)
      throw new Refusal('JOB_NOT_FOUND', { message: 'The applicant did not apply to that job' });
    if (isOutOfTheRunning(applicant)) throw new Refusal('APPLICANT_INACTIVE');

    const arrangement: Arrangement = {
      applicantId,
      candidateId,
      applicantName: fullName(applicant.personalInfo),
      jobId,
      jobTitle: position.title,
      organizerId,
      interviewers: await this.staff.named(interviewerIds.length > 0 ? interviewerIds : [organizerId], jobId),
      staffing,
      duration: wishes.duration ?? rules.defaultMeetingDuration,
      type,
      location,
      notes,
      pastedLink: videoLink,
      timeZone,
      companyName,
      language,
    };
    return { arrangement, availability: { ...rules, timeZone }, applicant };
  }
}
