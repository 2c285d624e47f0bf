import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Applicants } from '../applicant/applicants';
import { presentParseStatus } from '../applicant/present';
import { JobCopies } from '../jobs/job-copies';
import { uploadCollection, Uploads, type UploadRecord } from './uploads';

const { uploadResume, resumeStatus } = api.scoring;

@Controller()
export class UploadingController {
  constructor(
    @InjectModel(uploadCollection.name) private readonly records: Model<UploadRecord>,
    private readonly uploads: Uploads,
    private readonly applicants: Applicants,
    private readonly jobs: JobCopies,
    private readonly transactions: Transactions,
  ) {}

  @Handles(uploadResume)
  async upload({
    body: { jobId },
    file,
  }: RequestOf<typeof uploadResume>): Promise<ReplyOf<typeof uploadResume>> {
    await this.jobs.undeleted(jobId);
    return { processorId: await this.transactions.run(() => this.uploads.begin(jobId, file)) };
  }

  @Handles(resumeStatus)
  async status({ params }: RequestOf<typeof resumeStatus>): Promise<ReplyOf<typeof resumeStatus>> {
    const { applicantId, repeatText } = found(
      await this.records.findById(params.processorId).lean(),
      'UPLOAD_NOT_FOUND',
    );
    if (!applicantId) return { status: 'processing', isRepeat: false };
    if (repeatText !== undefined)
      return { status: 'completed', applicantId, isRepeat: true, extracted: { text: repeatText } };

    const { parseStatus, resume } = await this.applicants.own(applicantId);
    return {
      ...presentParseStatus(parseStatus),
      applicantId,
      isRepeat: false,
      message: parseStatus.status === 'failed' ? 'Failed to process resume' : undefined,
      extracted: resume,
    };
  }
}
