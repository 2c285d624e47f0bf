import {
  api,
  calls,
  type Application,
  type InputOf,
  type Job,
  type SelfIdentification,
  type StoredFile,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Erasure, ifDuplicate, Transactions } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { asCompany, fewAtOnce, Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import type { Submission } from '../applicant/applicant';
import { SelfIdentifications } from '../fairness/self-identifications';
import { JobCopies } from '../jobs/job-copies';
import { readResume } from '../screening/queues';
import { Uploads } from '../uploading/uploads';
import { pairAnswers } from './answers';
import { Intake, submissionByRecruiter } from './intake';

const { submit } = api.applicants;
const { receiveByMail } = calls.applicants;

/** With two, a burst is scored no sooner, and lists wait half as long again. */
const STORED_AT_ONCE = 1;
/** With a transaction's retries, the wait stays under the 10 s in which a caller is answered. */
const TURN = { holdMs: 500, patienceMs: 1500 };

@Controller()
export class ApplyingController {
  private readonly inTurn = fewAtOnce(STORED_AT_ONCE, TURN);

  constructor(
    private readonly intake: Intake,
    private readonly uploads: Uploads,
    private readonly identifications: SelfIdentifications,
    private readonly jobs: JobCopies,
    private readonly transactions: Transactions,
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
    const submission = {
      personalInfo: body.personalInfo,
      file,
      coverLetter: body.coverLetter,
      screeningAnswers: pairAnswers(job, body),
      uploaded: false,
      humanReview,
      consent: { privacyNoticeVersion, keepForOtherJobs, at: submittedAt },
      submittedAt,
    } satisfies Submission;
    await this.store(submission, job, body.source, body.selfIdentification);
    return { message: 'Application submitted successfully' };
  }

  @Answers(receiveByMail)
  async receiveByMail({
    jobId,
    sender,
    isForwarded,
    text,
    file,
  }: InputOf<typeof receiveByMail>): Promise<ReplyOf<typeof receiveByMail>> {
    const job = await this.jobs.open(jobId);
    if (isForwarded) {
      await this.transactions.run(() => this.uploads.begin(jobId, file));
      return { applicantId: null };
    }
    const submission = {
      ...submissionByRecruiter({ ...sender, phone: '', location: '' }),
      file,
      coverLetter: text,
      uploaded: false,
    };
    return {
      applicantId: await this.store(submission, job, { type: 'email', platform: 'email', details: {} }),
    };
  }

  private async store(
    submission: Submission & { file: StoredFile },
    job: Job,
    source: Application['source'],
    identification?: SelfIdentification,
  ): Promise<string> {
    const { key: fileKey } = submission.file;
    const attempt = (): ReturnType<Intake['receive']> =>
      asCompany(job.company, () =>
        this.transactions.run(async () => {
          const received = await this.intake.receive(submission, job, source);
          if (received.outcome !== 'begun') return received;
          const applicantId = received.applicant._id;
          await this.tasks.schedule(readResume, { jobId: job._id, applicantId, fileKey });
          if (identification) await this.identifications.keep(applicantId, identification);
          return received;
        }),
      );
    // Of two first applications at once, the loser finds the winner's record on its second try.
    const { applicant, outcome } = await this.inTurn(() => attempt().catch(ifDuplicate(attempt)));
    if (outcome === 'known') await this.files.discard(fileKey);
    return applicant._id;
  }
}
