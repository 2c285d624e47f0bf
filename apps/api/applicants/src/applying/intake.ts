import {
  boardOf,
  events,
  isTestSource,
  sourceName,
  type Application,
  type Job,
  type PersonalInfo,
  type Signature,
  type StoredFile,
} from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { inWholeCompany, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  applicantCollection,
  submissionCollection,
  submissionOf,
  UNSCORED,
  type ApplicantDocument,
  type ApplicantRecord,
  type Submission,
  type SubmissionRecord,
} from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { deletedCollection, type DeletedRecord } from '../applicant/deleted';
import { Statuses } from '../applicant/statuses';
import { Choices } from '../candidate-page/choices';
import { EarlierEvaluations } from '../scoring/earlier-evaluations';
import { Activity } from '../timeline/activity';
import { candidateCollection, type CandidateRecord } from './candidate';
import { isSameSubmission, startsAfresh } from './repeats';

type Pointers = Pick<CandidateRecord, '_id' | 'mergedInto'>;

interface Received {
  applicant: ApplicantDocument;
  /** `begun` is yet to be scored. `known` is the very same as one that is stored, so its file is not needed. */
  outcome: 'begun' | 'kept-aside' | 'known';
}

export function submissionByRecruiter(
  personalInfo: PersonalInfo,
  keepForOtherJobs = false,
  at = new Date(),
): Submission {
  const consent = { privacyNoticeVersion: null, keepForOtherJobs, at };
  return {
    personalInfo,
    coverLetter: '',
    screeningAnswers: [],
    uploaded: true,
    humanReview: false,
    consent,
    submittedAt: at,
  };
}

/** What comes of a resume, before it has been read. */
const unread = (file?: StoredFile): Partial<ApplicantRecord> => ({
  file,
  parseStatus: { status: file ? 'processing' : 'none' },
  resume: undefined,
  rulings: {},
  evaluation: undefined,
  evaluationBasis: undefined,
  score: UNSCORED,
});

/** Turns a submission into an applicant, or adds it to the one that its address already has for the job. */
@Injectable()
export class Intake {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(submissionCollection.name) private readonly submissions: Model<SubmissionRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    @InjectModel(deletedCollection.name) private readonly deleted: Model<DeletedRecord>,
    private readonly shared: Applicants,
    private readonly statuses: Statuses,
    private readonly choices: Choices,
    private readonly earlier: EarlierEvaluations,
    private readonly activity: Activity,
    private readonly outbox: Outbox,
  ) {}

  /** Call it in a transaction. Of two first submissions at once, one fails with a duplicate key and must try again. */
  async receive(submission: Submission, job: Job, source: Application['source']): Promise<Received> {
    // A test is a person of its own, so it never touches a real applicant who has the same address.
    const candidate = isTestSource(source)
      ? await this.candidates.create({ email: '', lastAppliedAt: submission.submittedAt })
      : await this.candidateOf(submission);
    const existing = await this.applicants.findOne({ candidateId: candidate._id, jobId: job._id });

    if (!existing) return this.begin(this.blank(candidate, job, source), submission, job);
    if (startsAfresh(existing, submission, job)) {
      await this.keepAside(existing, existing);
      await this.earlier.keep(existing);
      return this.begin(existing, submission, job);
    }

    if (submission.uploaded && submission.file && ['failed', 'none'].includes(existing.parseStatus.status)) {
      await this.replaceResume(existing, submission.file, (await this.shared.actor()) ?? null);
      return { applicant: existing, outcome: 'begun' };
    }

    // Anyone can type an address, but to have a person look harms nobody.
    if (submission.humanReview) await this.choices.askForHumanReview(existing, job);

    const sameFile = await this.submissions
      .find({ applicantId: existing._id, 'file.sha256': submission.file?.sha256 ?? { $exists: false } })
      .lean();
    if ([existing, ...sameFile].some((earlier) => isSameSubmission(earlier, submission)))
      return { applicant: existing, outcome: 'known' };
    await this.keepAside(existing, submission);
    await this.activity.record(existing, 'resubmitted', null, submission.file?.name);
    await this.outbox.add(
      events.applicantResubmitted,
      { applicantId: existing._id, jobId: job._id },
      existing.version,
    );
    return { applicant: existing, outcome: 'kept-aside' };
  }

  /** For someone whose details a recruiter gives, and who has no application to the job. Call it in a transaction. */
  async add(
    submission: Submission,
    job: Job,
    source: Application['source'],
    candidate?: Pointers,
  ): Promise<ApplicantDocument> {
    candidate ??= await this.candidateOf(submission);
    if (await this.applicants.exists({ candidateId: candidate._id, jobId: job._id }))
      throw new Refusal('APPLICANT_EXISTS');
    return (await this.begin(this.blank(candidate, job, source), submission, job, true)).applicant;
  }

  /** All else that the candidate sent stands. The caller has the new file read. Call it in a transaction. */
  async replaceResume(applicant: ApplicantDocument, file: StoredFile, by: Signature | null): Promise<void> {
    if (applicant.file) await this.keepAside(applicant, applicant);
    await this.earlier.keep(applicant);
    // Corrections were of the old file's reading, but a person's judgement of a requirement still holds.
    const rulings = { overrulings: applicant.rulings.overrulings };
    const {
      _id: applicantId,
      jobId,
      version,
    } = await applicant.set({ ...unread(file), rulings, version: applicant.version + 1 }).save();
    await this.activity.record(applicant, 'resume-replaced', by, file.name);
    await this.outbox.add(events.applicantEdited, { applicantId, jobId }, version);
  }

  /** Ties an applicant whose address has changed to that address's candidate. Call it in a transaction. */
  async followAddress(applicant: ApplicantDocument): Promise<void> {
    if (await inWholeCompany(() => this.keptInMerge(applicant))) return;
    const { _id: candidateId, mergedInto } = await this.candidateOf(applicant);
    const left = applicant.candidateId;
    applicant.set({ candidateId, mergedInto });
    if (left !== candidateId) await inWholeCompany(() => this.forgetIfUnused(left, applicant._id));
  }

  /** The applicant that an address has for a job. */
  async holderOf(email: string, jobId: string): Promise<ApplicantRecord | null> {
    const candidate = email ? await this.candidates.findOne({ email }).lean() : null;
    return (
      candidate &&
      this.applicants.findOne({ candidateId: candidate._id, jobId }).select('personalInfo').lean()
    );
  }

  /** An address that no application has would be out of an erasure's reach. */
  private async forgetIfUnused(candidateId: string, leavingId: string): Promise<void> {
    const isUsed =
      (await this.applicants.exists({ candidateId, _id: { $ne: leavingId } })) ??
      (await this.deleted.exists({ 'record.candidateId': candidateId })) ??
      (await this.candidates.exists({ mergedInto: { $eq: candidateId, $exists: true } }));
    if (!isUsed) await this.candidates.deleteOne({ _id: candidateId });
  }

  /** A merge names candidates, so a merged one takes the new address rather than being left behind. */
  private async keptInMerge({
    _id,
    candidateId,
    mergedInto,
    personalInfo: { email },
  }: ApplicantDocument): Promise<boolean> {
    if (!mergedInto && !(await this.applicants.exists({ mergedInto: candidateId }))) return false;
    const isShared = await this.applicants.exists({ candidateId, _id: { $ne: _id } });
    if (isShared || (email && (await this.candidates.exists({ email })))) throw new Refusal('MERGED_ADDRESS');
    await this.candidates.updateOne({ _id: candidateId }, { email });
    return true;
  }

  /** Writing to the candidate makes one person's submissions take turns. */
  private async candidateOf({
    personalInfo: { email },
    submittedAt: lastAppliedAt,
  }: Submission): Promise<CandidateRecord> {
    return email
      ? await this.candidates.findOneAndUpdate(
          { email },
          { $max: { lastAppliedAt } },
          { upsert: true, returnDocument: 'after' },
        )
      : await this.candidates.create({ email, lastAppliedAt });
  }

  private blank(
    { _id: candidateId, mergedInto }: Pointers,
    job: Job,
    source: Application['source'],
  ): ApplicantDocument {
    const position = { jobId: job._id, jobTitle: job.title, department: job.department };
    return new this.applicants({ candidateId, mergedInto, source, ...position, history: [], version: 0 });
  }

  private async begin(
    applicant: ApplicantDocument,
    submission: Submission,
    job: Job,
    isNamed = false,
  ): Promise<Received> {
    const isFirst = applicant.isNew;
    applicant.set({
      ...submission,
      namedByResume: submission.uploaded && !isNamed,
      language: job.language,
      isArriving: submission.file !== undefined,
      createdAt: isFirst ? submission.submittedAt : applicant.createdAt,
      ...unread(submission.file),
    });
    const code = isNamed ? 'added' : submission.uploaded ? 'uploaded' : isFirst ? 'applied' : 'applied-again';
    const addedBy = submission.uploaded ? await this.shared.actor() : undefined;
    await this.statuses.move(applicant, { to: 'new', cause: { code }, addedBy }, job.pipeline);

    const { _id: applicantId, jobId, version } = applicant;
    const source = sourceName(applicant.source.platform);
    const counting = { board: boardOf(applicant.source), isTest: isTestSource(applicant.source) };
    await this.outbox.add(
      events.applicantSubmitted,
      { applicantId, jobId, source, isFirst, ...counting },
      version,
    );
    return { applicant, outcome: 'begun' };
  }

  private async keepAside({ _id: applicantId }: ApplicantRecord, submission: Submission): Promise<void> {
    await this.submissions.create({ applicantId, ...submissionOf(submission) });
  }
}
