import { calls, type Applicant, type Caller, type StatusMove } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { found, ifDown } from '@muster/server/runtime';
import { DownloadLinks } from '@muster/server/storage';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { JobCopies } from '../jobs/job-copies';
import {
  applicantCollection,
  submissionCollection,
  type ApplicantDocument,
  type ApplicantRecord,
  type SubmissionRecord,
} from './applicant';
import { presentApplicant } from './present';

/** Keeps the answer within a NATS message, however often someone submits. */
const SUBMISSIONS_SHOWN = 20;

/** What the handlers that act on one applicant share. */
@Injectable()
export class Applicants {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(submissionCollection.name) private readonly submissions: Model<SubmissionRecord>,
    private readonly jobs: JobCopies,
    private readonly links: DownloadLinks,
    private readonly rpc: Rpc,
  ) {}

  async own(applicantId: string): Promise<ApplicantDocument> {
    return found(await this.applicants.findById(applicantId), 'APPLICANT_NOT_FOUND');
  }

  async whole(applicantId: string): Promise<Applicant> {
    const [applicant, further] = await Promise.all([
      this.applicants.findById(applicantId).lean(),
      this.submissions.find({ applicantId }).sort({ submittedAt: -1 }).limit(SUBMISSIONS_SHOWN).lean(),
    ]);
    const record = found(applicant, 'APPLICANT_NOT_FOUND');
    const { pipeline } = await this.jobs.of(record).catch(ifDown(() => ({ pipeline: [] })));
    return { ...presentApplicant(record, further, this.links), pipeline };
  }

  /** With the name, which must outlast the member's place in the company. */
  async signatureOf({ userId }: Caller): Promise<NonNullable<StatusMove['by']>> {
    const member = found(await this.rpc.ask(calls.auth.findMember, { userId }), 'UNAUTHENTICATED');
    return { userId, name: `${member.firstName} ${member.lastName}` };
  }
}
