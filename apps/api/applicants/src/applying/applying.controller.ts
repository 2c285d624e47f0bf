import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Erasure, isDuplicateKey, Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { asCompany, Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import type { Submission } from '../applicant/applicant';
import { JobCopies } from '../jobs/job-copies';
import { readResume } from '../screening/queues';
import { pairAnswers } from './answers';
import { Intake } from './intake';

const { submit } = api.applicants;

@Controller()
export class ApplyingController {
  constructor(
    private readonly intake: Intake,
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
    const store = (): Promise<boolean> =>
      asCompany(job.company, () =>
        this.transactions.run(async () => {
          const { applicant, outcome } = await this.intake.receive(submission, job, body.source);
          if (outcome === 'begun')
            await this.tasks.schedule(readResume, {
              jobId: job._id,
              applicantId: applicant._id,
              fileKey: file.key,
            });
          return outcome !== 'known';
        }),
      );
    // Of two first applications at once, the loser finds the winner's record on its second try.
    const kept = await store().catch((error: unknown) =>
      isDuplicateKey(error) ? store() : Promise.reject(error),
    );

    if (!kept) await this.files.discard(file.key);
    return { message: 'Application submitted successfully' };
  }
}
