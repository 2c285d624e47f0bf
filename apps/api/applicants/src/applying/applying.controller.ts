import { api, events, type Application, type Job, type ReplyOf, type RequestOf } from '@muster/contracts';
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
    private readonly jobs: JobCopies,
    private readonly outbox: Outbox,
    private readonly tasks: Tasks,
    private readonly files: FileStore,
    private readonly erasure: Erasure,
  ) {}

  /** A repeat gets the same answer as a first application, so the form never reveals who has applied. */
  @Handles(submit)
  async submit({ body, file }: RequestOf<typeof submit>): Promise<ReplyOf<typeof submit>> {
    const job = await this.jobs.currentOrCopy(body.position.jobId);
    if (job?.status !== 'active')
      throw new Refusal(job?.status === 'closed' ? 'JOB_CLOSED' : 'JOB_NOT_FOUND');

    // The jobs service may hear of a deletion later than this one.
    if (await this.erasure.hasBegun(job.company)) throw new Refusal('JOB_NOT_FOUND');

    const submission: Submission = {
      personalInfo: body.personalInfo,
      file,
      coverLetter: body.coverLetter,
      screeningAnswers: pairAnswers(job.screeningQuestions, body.screeningAnswers),
      submittedAt: new Date(),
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
      await this.begin(new this.applicants({ candidateId, source, ...position, ...start }), submission);
      return true;
    }
    if (startsAfresh(existing, submission, job)) {
      await this.keepAside(existing, existing);
      await this.begin(existing, submission);
      return true;
    }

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

  private async begin(applicant: ApplicantDocument, submission: Submission): Promise<void> {
    applicant.set({
      ...submission,
      ...searchFieldsOf(submission.personalInfo),
      parseStatus: { status: 'processing' },
      resume: undefined,
      evaluation: undefined,
      evaluationBasis: undefined,
      score: UNSCORED,
    });
    await this.statuses.move(applicant, {
      to: 'new',
      cause: { code: applicant.isNew ? 'applied' : 'applied-again' },
    });

    const { _id: applicantId, jobId, version } = applicant;
    await this.outbox.add(events.applicantSubmitted, { applicantId, jobId }, version);
    await this.tasks.schedule(screenApplicant, { applicantId, fileKey: submission.file.key });
  }

  private async keepAside({ _id: applicantId }: ApplicantRecord, submission: Submission): Promise<void> {
    const { personalInfo, file, coverLetter, screeningAnswers, submittedAt } = submission;
    await this.submissions.create({
      applicantId,
      personalInfo,
      file,
      coverLetter,
      screeningAnswers,
      submittedAt,
    });
  }
}
