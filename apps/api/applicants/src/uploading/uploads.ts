import type { Job, StoredFile } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { ApplicantDocument, Submission } from '../applicant/applicant';
import { Intake } from '../applying/intake';
import { detailsFromResume } from './details';

/** A resume that a recruiter sent. Whose it is becomes known only once it has been read. */
export interface UploadRecord extends CompanyRecord {
  jobId: string;
  file: StoredFile;
  createdAt: Date;
  applicantId?: string;
  /** Only of a repeat, whose text the applicant does not get. */
  repeatText?: string;
  expiresAt?: Date;
}

export const uploadCollection = companyCollection<UploadRecord>('uploads', {
  fields: {
    jobId: String,
    file: Nested,
    createdAt: Date,
    applicantId: String,
    repeatText: String,
    expiresAt: Date,
  },
  assignment: { job: 'jobId' },
  fileField: 'file.key',
  indexes: [[{ companyId: 1, 'file.key': 1 }], [{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
});

const KEPT_MS = 24 * 60 * 60_000;
const SOURCE = { type: 'upload', platform: 'resume_upload', details: {} };

@Injectable()
export class Uploads {
  constructor(
    @InjectModel(uploadCollection.name) private readonly uploads: Model<UploadRecord>,
    private readonly intake: Intake,
  ) {}

  /** The new applicant, or null if their address already has one for the job. Call it in a transaction. */
  async admit(fileKey: string, resume: ReadResume | undefined, job: Job): Promise<ApplicantDocument | null> {
    const upload = await this.uploads.findOne({ 'file.key': fileKey });
    if (!upload) return null;

    const { file, createdAt } = upload;
    const submission: Submission = {
      personalInfo: detailsFromResume(file, resume).personalInfo,
      file,
      coverLetter: '',
      screeningAnswers: [],
      uploaded: true,
      humanReview: false,
      consent: { privacyNoticeVersion: null, keepForOtherJobs: false, at: createdAt },
      submittedAt: createdAt,
    };
    const { applicant, outcome } = await this.intake.receive(submission, job, SOURCE);
    const isRepeat = outcome !== 'begun';
    await upload
      .set({
        applicantId: applicant._id,
        repeatText: isRepeat ? (resume?.text ?? '') : undefined,
        expiresAt: new Date(Date.now() + KEPT_MS),
      })
      .save();
    return isRepeat ? null : applicant;
  }
}
