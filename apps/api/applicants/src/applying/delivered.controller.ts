import { calls, type InputOf, type ReplyOf } from '@muster/contracts';
import {
  companyCollection,
  Erasure,
  ifDuplicate,
  Transactions,
  type CompanyRecord,
} from '@muster/server/database';
import { Answers } from '@muster/server/rpc';
import { Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { Submission } from '../applicant/applicant';
import { JobCopies } from '../jobs/job-copies';
import { ErasedPeople } from '../privacy/erased-people';
import { readResume } from '../screening/queues';
import { Triggers } from '../workflows/triggers';
import { pairDeliveredAnswers } from './answers';
import { Intake } from './intake';

const { receiveDelivery } = calls.applicants;

/** Its id is the delivery's, which comes again if our answer was lost. */
interface TakenRecord extends CompanyRecord {
  applicantId: string;
}

export const takenCollection = companyCollection<TakenRecord>('taken_deliveries', {
  fields: { applicantId: String },
  // It outlasts an erasure, so that the same delivery makes no new applicant.
  applicantField: false,
  indexes: [[{ companyId: 1 }]],
});

/** Puts what a board delivered on the road that the form's applications take. */
@Controller()
export class DeliveredController {
  constructor(
    @InjectModel(takenCollection.name) private readonly taken: Model<TakenRecord>,
    private readonly intake: Intake,
    private readonly jobs: JobCopies,
    private readonly triggers: Triggers,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly files: FileStore,
    private readonly erasure: Erasure,
    private readonly erased: ErasedPeople,
  ) {}

  @Answers(receiveDelivery)
  async receive(delivery: InputOf<typeof receiveDelivery>): Promise<ReplyOf<typeof receiveDelivery>> {
    const { deliveryId, jobId, file } = delivery;
    const job = await this.jobs.own(jobId);
    if (await this.erasure.hasBegun(job.company)) throw new Refusal('JOB_NOT_FOUND');

    const submittedAt = new Date(delivery.receivedAt);
    if ((await this.erased.among([delivery.personalInfo], submittedAt))[0])
      throw new Refusal('PERSON_ERASED');
    const submission: Submission = {
      personalInfo: delivery.personalInfo,
      file,
      coverLetter: delivery.coverLetter,
      screeningAnswers: pairDeliveredAnswers(job, delivery.answers),
      uploaded: false,
      humanReview: false,
      consent: { privacyNoticeVersion: null, keepForOtherJobs: false, at: submittedAt },
      submittedAt,
    };

    const attempt = (): Promise<{ applicantId: string; isFileNeeded: boolean }> =>
      this.transactions.run(async () => {
        const earlier = await this.taken.findById(deliveryId).lean();
        if (earlier) return { applicantId: earlier.applicantId, isFileNeeded: true };

        const { applicant, outcome } = await this.intake.receive(submission, job, delivery.source);
        const applicantId = applicant._id;
        await this.taken.create({ _id: deliveryId, applicantId });
        if (outcome === 'begun' && file)
          await this.tasks.schedule(readResume, { jobId, applicantId, fileKey: file.key });
        // Otherwise workflows hear of an applicant when the reading ends.
        if (outcome === 'begun' && !file) await this.triggers.arrived(applicant);
        return { applicantId, isFileNeeded: outcome !== 'known' };
      });
    // Of two first applications at once, the loser finds the winner's record on its second try.
    const { applicantId, isFileNeeded } = await attempt().catch(ifDuplicate(attempt));
    if (file && !isFileNeeded) await this.files.discard(file.key);
    return { applicantId };
  }
}
