import {
  api,
  events,
  sourceName,
  type Application,
  type Job,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Erasure, isDuplicateKey, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { asCompany, Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  applicantCollection,
  submissionCollection,
  UNSCORED,
  type ApplicantDocument,
  type ApplicantRecord,
  type Submission,
  type SubmissionRecord,
} from '../applicant/applicant';
import { Statuses } from '../applicant/statuses';
import { Choices } from '../candidate-page/choices';
import { JobCopies } from '../jobs/job-copies';
import { searchFieldsOf } from '../listing/search';
import { screenApplicant } from '../screening/screening';
import { pairAnswers } from './answers';
import { candidateCollection, type CandidateRecord } from './candidate';
import { isSameSubmission, startsAfresh } from './repeats';

const { submit } = api.applicants;

@Controller()
export class ApplyingController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(submissionCollection.name) private readonly submissions: Model<SubmissionRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    private readonly transactions: Transactions,
    private readonly statuses: Statuses,
    private readonly choices: Choices,
    private readonly jobs: JobCopies,
    private readonly outbox: Outbox,
    private readonly tasks: Tasks,
    private readonly files: FileStore,
    private readonly erasure: Erasure,
  ) {}

  /** A repeat gets the same answer as a first application, so the form never reveals who has applied. */
  @Handles(submit)
  async submit({ body, file }: RequestOf<typeof submit>): Promise<ReplyOf<typeof submit>> {
    const job = await this.jobs.open(body.position.jobId);
    // Refused openly rather than dropped: a person whose browser filled it in must not be told that it arrived.
    if (body.honeypot.trim()) throw new Refusal('HIDDEN_FIELD_FILLED');

    // The jobs service may hear of a deletion later than this one.
    if (await this.erasure.hasBegun(job.company)) throw new Refusal('JOB_NOT_FOUND');

    const submittedAt = new Date();
    const { humanReview, keepForOtherJobs, privacyNoticeVersion = null } = body;
    const submission: Submission = {
      personalInfo: body.personalInfo,
      file,
      coverLetter: body.coverLetter,
      screeningAnswers: pairAnswers(job, body),
      humanReview,
      consent: { privacyNoticeVersion, keepForOtherJobs, at: submittedAt },
      submittedAt,
    };
    const store = (): Promise<boolean> =>
      asCompany(job.company, () => this.transactions.run(() => this.store(submission, job, body.source)));
    // Of two first applications at once, the loser finds the winner's record on its second try.
    const kept = await store().catch((error: unknown) =>
      isDuplicateKey(error) ? store() : Promise.reject(error),
    );

    if (!kept) await this.files.discard(file.key);
    return { message: 'Application submitted successfully' };
  }

  /** False when the very same submission is already stored. */
  private async store(submission: Submission, job: Job, source: Application['source']): Promise<boolean> {
    // Writing to the candidate makes one person's submissions take turns.
    const { _id: candidateId } = await this.candidates.findOneAndUpdate(
      { email: submission.personalInfo.email },
      { lastAppliedAt: submission.submittedAt },
      { upsert: true, returnDocument: 'after' },
    );
    const existing = await this.applicants.findOne({ candidateId, jobId: job._id });

    if (!existing) {
      const position = { jobId: job._id, jobTitle: job.title, department: job.department };
      const start = { history: [], createdAt: submission.submittedAt, version: 0 };
      await this.begin(new this.applicants({ candidateId, source, ...position, ...start }), submission, job);
      return true;
    }
    if (startsAfresh(existing, submission, job)) {
      await this.keepAside(existing, existing);
      await this.begin(existing, submission, job);
      return true;
    }

    // Anyone can type an address, but to have a person look harms nobody.
    if (submission.humanReview) await this.choices.askForHumanReview(existing, job);

    const sameFile = await this.submissions
      .find({ applicantId: existing._id, 'file.sha256': submission.file.sha256 })
      .lean();
    if ([existing, ...sameFile].some((earlier) => isSameSubmission(earlier, submission))) return false;
    await this.keepAside(existing, submission);
    await this.outbox.add(
      events.applicantResubmitted,
      { applicantId: existing._id, jobId: job._id },
      existing.version,
    );
    return true;
  }

  private async begin(applicant: ApplicantDocument, submission: Submission, job: Job): Promise<void> {
    const isFirst = applicant.isNew;
    applicant.set({
      ...submission,
      language: job.language,
      ...searchFieldsOf(submission.personalInfo),
      parseStatus: { status: 'processing' },
      resume: undefined,
      evaluation: undefined,
      evaluationBasis: undefined,
      score: UNSCORED,
    });
    await this.statuses.move(
      applicant,
      { to: 'new', cause: { code: isFirst ? 'applied' : 'applied-again' } },
      job.pipeline,
    );

    const { _id: applicantId, jobId, version } = applicant;
    const source = sourceName(applicant.source.platform);
    await this.outbox.add(events.applicantSubmitted, { applicantId, jobId, source, isFirst }, version);
    await this.tasks.schedule(screenApplicant, { applicantId, fileKey: submission.file.key });
  }

  private async keepAside({ _id: applicantId }: ApplicantRecord, submission: Submission): Promise<void> {
    const { personalInfo, file, coverLetter, screeningAnswers, humanReview, consent, submittedAt } =
      submission;
    await this.submissions.create({
      applicantId,
      personalInfo,
      file,
      coverLetter,
      screeningAnswers,
      humanReview,
      consent,
      submittedAt,
    });
  }
}
