import { events, type ActivityKind, type Job } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
import type { ApplicantDocument, ApplicantRecord } from '../applicant/applicant';
import { Statuses } from '../applicant/statuses';
import { Activity } from '../timeline/activity';

/** What a candidate may change about their own application. Call each in a transaction. */
@Injectable()
export class Choices {
  constructor(
    private readonly statuses: Statuses,
    private readonly activity: Activity,
    private readonly outbox: Outbox,
  ) {}

  /** It undoes an automatic rejection, but costs nobody their place on the shortlist. */
  async askForHumanReview(applicant: ApplicantDocument, { pipeline }: Job): Promise<void> {
    if (applicant.humanReview) return;
    await this.save(applicant, { humanReview: true }, 'asked-for-review');
    if (applicant.awaitingConfirmation)
      await this.statuses.move(applicant, { to: 'reviewing', cause: { code: 'human-review' } }, pipeline);
  }

  async setConsent(applicant: ApplicantDocument, keepForOtherJobs: boolean): Promise<void> {
    if (applicant.consent.keepForOtherJobs !== keepForOtherJobs)
      await this.save(
        applicant,
        { consent: { ...applicant.consent, keepForOtherJobs, at: new Date() } },
        keepForOtherJobs ? 'consent-given' : 'consent-withdrawn',
      );
  }

  /** Its date is what the retention period runs from. */
  renewConsent(applicant: ApplicantDocument): Promise<void> {
    return this.save(
      applicant,
      { consent: { ...applicant.consent, keepForOtherJobs: true, at: new Date() } },
      'consent-given',
    );
  }

  private async save(
    applicant: ApplicantDocument,
    changes: Partial<ApplicantRecord>,
    kind: ActivityKind,
  ): Promise<void> {
    await applicant.set({ ...changes, version: applicant.version + 1 }).save();
    await this.activity.record(applicant, kind, null);
    const ids = { applicantId: applicant._id, jobId: applicant.jobId };
    await this.outbox.add(events.applicantChose, ids, applicant.version);
  }
}
