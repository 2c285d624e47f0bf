import type { Applicant, Caller, Signature } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { currentContext, found, ifDown } from '@muster/server/runtime';
import { DownloadLinks } from '@muster/server/storage';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { documentCollection, presentDocument, type DocumentRecord } from '../documents/document';
import { JobCopies } from '../jobs/job-copies';
import {
  applicantCollection,
  submissionCollection,
  type ApplicantDocument,
  type ApplicantRecord,
  type SubmissionRecord,
} from './applicant';
import { presentApplicant, ROW_FIELDS } from './present';
import { findSignature } from './signature';

/** Keeps the answer within a NATS message, however often someone submits. */
const SUBMISSIONS_SHOWN = 20;

/** What the handlers that act on one applicant share. */
@Injectable()
export class Applicants {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(submissionCollection.name) private readonly submissions: Model<SubmissionRecord>,
    @InjectModel(documentCollection.name) private readonly documents: Model<DocumentRecord>,
    private readonly jobs: JobCopies,
    private readonly links: DownloadLinks,
    private readonly rpc: Rpc,
  ) {}

  async own(applicantId: string): Promise<ApplicantDocument> {
    return found(await this.applicants.findById(applicantId), 'APPLICANT_NOT_FOUND');
  }

  /** With only the fields of a row. For those who need to know that the caller reaches the applicant, and little more. */
  async row(applicantId: string): Promise<ApplicantRecord> {
    return found(
      await this.applicants.findById(applicantId).select(ROW_FIELDS).lean(),
      'APPLICANT_NOT_FOUND',
    );
  }

  async whole(applicantId: string): Promise<Applicant> {
    const [applicant, further, documents] = await Promise.all([
      this.applicants.findById(applicantId).lean(),
      this.submissions.find({ applicantId }).sort({ submittedAt: -1 }).limit(SUBMISSIONS_SHOWN).lean(),
      this.documents.find({ applicantId }).sort({ at: -1 }).lean(),
    ]);
    const record = found(applicant, 'APPLICANT_NOT_FOUND');
    const { pipeline } = await this.jobs.of(record).catch(ifDown(() => ({ pipeline: [] })));
    return {
      ...presentApplicant(record, further, this.links),
      pipeline,
      documents: documents.map((document) => presentDocument(document, this.links)),
    };
  }

  /** The member on whose behalf this runs, such as an upload's sender, unless they have left. */
  actor(): Promise<Signature | undefined> {
    return findSignature(this.rpc, currentContext().actorId);
  }

  async signatureOf({ userId }: Caller): Promise<Signature> {
    return found(await findSignature(this.rpc, userId), 'UNAUTHENTICATED');
  }
}
