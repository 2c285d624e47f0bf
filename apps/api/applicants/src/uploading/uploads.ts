import type { Job, PersonalInfo, StoredFile } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { refusalAt } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { DAY_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  applicantCollection,
  type ApplicantDocument,
  type ApplicantRecord,
  type Submission,
} from '../applicant/applicant';
import { Intake, submissionByRecruiter } from '../applying/intake';
import { ErasedPeople } from '../privacy/erased-people';
import { wordsOf } from '../search/words';
import { detailsFromResume } from './details';
import { discardUpload, readUpload } from './queues';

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

export const KEPT_MS = DAY_MS;
const SOURCE = { type: 'upload', platform: 'resume_upload', details: {} };

/** An agency puts its own address on all its resumes, so an address alone does not say who someone is. */
function namesAgree(known: PersonalInfo, read: ReadResume['personalInfo'] = {}): boolean {
  const names = wordsOf(read.firstName ?? '', read.lastName ?? '');
  return names.length === 0 || wordsOf(known.firstName, known.lastName).some((name) => names.includes(name));
}

@Injectable()
export class Uploads {
  constructor(
    @InjectModel(uploadCollection.name) private readonly uploads: Model<UploadRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly intake: Intake,
    private readonly erased: ErasedPeople,
    private readonly tasks: Tasks,
  ) {}

  /** Returns the upload's id. Call it in a transaction. */
  async begin(jobId: string, file: StoredFile): Promise<string> {
    const { _id } = await this.uploads.create({ jobId, file, createdAt: new Date() });
    await this.tasks.schedule(readUpload, { jobId, fileKey: file.key });
    return _id;
  }

  /** The applicant who is to get the resume, or null for a repeat. Call it in a transaction. */
  async admit(fileKey: string, resume: ReadResume | undefined, job: Job): Promise<ApplicantDocument | null> {
    const upload = await this.uploads.findOne({ 'file.key': fileKey });
    if (!upload) return null;
    if ((await this.erased.among([detailsFromResume(upload.file, resume)], upload.createdAt))[0]) {
      await upload.deleteOne();
      await this.tasks.schedule(discardUpload, { fileKey });
      return null;
    }

    const sameFile = await this.applicants.findOne({ 'file.sha256': upload.file.sha256, jobId: job._id });
    const { applicant, outcome } = sameFile
      ? { applicant: sameFile, outcome: 'known' }
      : await this.intake.receive(await this.submissionOf(upload, resume), job, SOURCE);
    // Nothing else names the file, so no erasure would find it once this record has expired.
    if (outcome === 'known' && applicant.file?.key !== fileKey)
      await this.tasks.schedule(discardUpload, { fileKey });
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

  /** Names an uploaded applicant as read and corrected, leaving out an address that is another's. Call it in a transaction. */
  async identify(applicant: ApplicantDocument, { insistOnAddress = false } = {}): Promise<void> {
    const { file, resume, rulings, jobId } = applicant;
    const personalInfo = detailsFromResume(file, resume, rulings.corrections);
    const holder = await this.intake.holderOf(personalInfo.email, jobId);
    if (holder && holder._id !== applicant._id) {
      if (insistOnAddress) throw refusalAt('email', 'Another applicant for this job has this email address');
      personalInfo.email = '';
    }
    const isNewAddress = personalInfo.email !== applicant.personalInfo.email;
    applicant.set({ personalInfo });
    if (isNewAddress) await this.intake.followAddress(applicant);
  }

  private async submissionOf(
    { file, jobId, createdAt }: UploadRecord,
    resume?: ReadResume,
  ): Promise<Submission & { file: StoredFile }> {
    const personalInfo = detailsFromResume(file, resume);
    const holder = await this.intake.holderOf(personalInfo.email, jobId);
    if (holder && !namesAgree(holder.personalInfo, resume?.personalInfo)) personalInfo.email = '';
    return { ...submissionByRecruiter(personalInfo, false, createdAt), file };
  }
}
