import { events, type Job } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import type { ApplicantDocument, ApplicantRecord } from '../applicant/applicant';
import { Statuses } from '../applicant/statuses';

/** What a candidate may change about their own application. Call each in a transaction. */
@Injectable()
export class Choices {
  constructor(
    private readonly statuses: Statuses,
    private readonly outbox: Outbox,
  ) {}

  /** It undoes an automatic rejection, but costs nobody their place on the shortlist. */
  async askForHumanReview(applicant: ApplicantDocument, { pipeline }: Job): Promise<void> {
    if (applicant.humanReview) return;
    await this.save(applicant, { humanReview: true });
    if (applicant.awaitingConfirmation)
      await this.statuses.move(applicant, { to: 'reviewing', cause: { code: 'human-review' } }, pipeline);
  }

  async setConsent(applicant: ApplicantDocument, keepForOtherJobs: boolean): Promise<void> {
    if (applicant.consent.keepForOtherJobs !== keepForOtherJobs)
      await this.save(applicant, { consent: { ...applicant.consent, keepForOtherJobs, at: new Date() } });
  }

  private async save(applicant: ApplicantDocument, changes: Partial<ApplicantRecord>): Promise<void> {
    await applicant.set({ ...changes, version: applicant.version + 1 }).save();
    const ids = { applicantId: applicant._id, jobId: applicant.jobId };
    await this.outbox.add(events.applicantChose, ids, applicant.version);
  }
}
