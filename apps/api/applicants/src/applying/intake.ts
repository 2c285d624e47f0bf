import { events, sourceName, type Application, type Job } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Injectable } from '@nestjs/common';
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
import { searchFieldsOf } from '../listing/search';
import { EarlierEvaluations } from '../scoring/earlier-evaluations';
import { candidateCollection, type CandidateRecord } from './candidate';
import { isSameSubmission, startsAfresh } from './repeats';

interface Received {
  applicant: ApplicantDocument;
  /** `begun` is yet to be scored. `known` is the very same as one that is stored, so its file is not needed. */
  outcome: 'begun' | 'kept-aside' | 'known';
}

/** Turns a submission into an applicant, or adds it to the one that its address already has for the job. */
@Injectable()
export class Intake {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(submissionCollection.name) private readonly submissions: Model<SubmissionRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    private readonly statuses: Statuses,
    private readonly choices: Choices,
    private readonly earlier: EarlierEvaluations,
    private readonly outbox: Outbox,
  ) {}

  /** Call it in a transaction. Of two first submissions at once, one fails with a duplicate key and must try again. */
  async receive(submission: Submission, job: Job, source: Application['source']): Promise<Received> {
    const candidateId = await this.candidateOf(submission);
    const existing = await this.applicants.findOne({ candidateId, jobId: job._id });

    if (!existing) {
      const position = { jobId: job._id, jobTitle: job.title, department: job.department };
      const start = { history: [], createdAt: submission.submittedAt, version: 0 };
      return this.begin(new this.applicants({ candidateId, source, ...position, ...start }), submission, job);
    }
    if (startsAfresh(existing, submission, job)) {
      await this.keepAside(existing, existing);
      await this.earlier.keep(existing);
      return this.begin(existing, submission, job);
    }

    if (submission.uploaded && existing.parseStatus.status === 'failed') {
      // The recruiter has got a copy that can be read. All else that the candidate sent stands.
      await this.keepAside(existing, existing);
      await existing.set({ file: submission.file, parseStatus: { status: 'processing' } }).save();
      return { applicant: existing, outcome: 'begun' };
    }

    // Anyone can type an address, but to have a person look harms nobody.
    if (submission.humanReview) await this.choices.askForHumanReview(existing, job);

    const sameFile = await this.submissions
      .find({ applicantId: existing._id, 'file.sha256': submission.file.sha256 })
      .lean();
    if ([existing, ...sameFile].some((earlier) => isSameSubmission(earlier, submission)))
      return { applicant: existing, outcome: 'known' };
    await this.keepAside(existing, submission);
    await this.outbox.add(
      events.applicantResubmitted,
      { applicantId: existing._id, jobId: job._id },
      existing.version,
    );
    return { applicant: existing, outcome: 'kept-aside' };
  }

  /** The applicant that an address has for a job. */
  async holderOf(email: string, jobId: string): Promise<ApplicantRecord | null> {
    const candidate = email ? await this.candidates.findOne({ email }).lean() : null;
    return (
      candidate &&
      this.applicants.findOne({ candidateId: candidate._id, jobId }).select('personalInfo').lean()
    );
  }

  /** Writing to the candidate makes one person's submissions take turns. */
  async candidateOf({ personalInfo: { email }, submittedAt: lastAppliedAt }: Submission): Promise<string> {
    const candidate = email
      ? await this.candidates.findOneAndUpdate(
          { email },
          { $max: { lastAppliedAt } },
          { upsert: true, returnDocument: 'after' },
        )
      : await this.candidates.create({ email, lastAppliedAt });
    return candidate._id;
  }

  private async begin(applicant: ApplicantDocument, submission: Submission, job: Job): Promise<Received> {
    const isFirst = applicant.isNew;
    applicant.set({
      ...submission,
      ...searchFieldsOf(submission.personalInfo),
      language: job.language,
      parseStatus: { status: 'processing' },
      resume: undefined,
      rulings: {},
      evaluation: undefined,
      evaluationBasis: undefined,
      score: UNSCORED,
    });
    const code = submission.uploaded ? 'uploaded' : isFirst ? 'applied' : 'applied-again';
    await this.statuses.move(applicant, { to: 'new', cause: { code } }, job.pipeline);

    const { _id: applicantId, jobId, version } = applicant;
    const source = sourceName(applicant.source.platform);
    await this.outbox.add(events.applicantSubmitted, { applicantId, jobId, source, isFirst }, version);
    return { applicant, outcome: 'begun' };
  }

  private async keepAside({ _id: applicantId }: ApplicantRecord, submission: Submission): Promise<void> {
    const { personalInfo, file, coverLetter, screeningAnswers, uploaded, humanReview, consent, submittedAt } =
      submission;
    await this.submissions.create({
      applicantId,
      personalInfo,
      file,
      coverLetter,
      screeningAnswers,
      uploaded,
      humanReview,
      consent,
      submittedAt,
    });
  }
}
