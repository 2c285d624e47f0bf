import { api, LIMITS, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found, refusalAt } from '@muster/server/runtime';
import { DownloadLinks, FileStore } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Applicants } from '../applicant/applicants';
import { Activity } from '../timeline/activity';
import { documentCollection, presentDocument, type DocumentRecord } from './document';

const { addDocument, removeDocument } = api.records;

@Controller()
export class DocumentsController {
  constructor(
    @InjectModel(documentCollection.name) private readonly documents: Model<DocumentRecord>,
    private readonly applicants: Applicants,
    private readonly activity: Activity,
    private readonly transactions: Transactions,
    private readonly files: FileStore,
    private readonly links: DownloadLinks,
  ) {}

  @Handles(addDocument)
  async add({ params, file, caller }: RequestOf<typeof addDocument>): Promise<ReplyOf<typeof addDocument>> {
    const by = await this.applicants.signatureOf(caller);
    const document = await this.transactions.run(async () => {
      const applicant = await this.applicants.row(params.id);
      const { _id: applicantId, jobId } = applicant;
      await this.transactions.takeTurn(`documents:${applicantId}`);
      if ((await this.documents.countDocuments({ applicantId })) >= LIMITS.documents)
        throw refusalAt('document', `An applicant may have at most ${LIMITS.documents} documents`, {
          code: 'too_big',
          limit: LIMITS.documents,
        });
      await this.activity.record(applicant, 'document-added', by, file.name);
      return this.documents.create({ applicantId, jobId, file, by, at: new Date() });
    });
    return { data: presentDocument(document, this.links) };
  }

  @Handles(removeDocument)
  async remove({
    params,
    caller,
  }: RequestOf<typeof removeDocument>): Promise<ReplyOf<typeof removeDocument>> {
    const by = await this.applicants.signatureOf(caller);
    await this.transactions.run(async () => {
      const applicant = await this.applicants.row(params.id);
      const { file } = found(
        await this.documents.findOneAndDelete({ _id: params.documentId, applicantId: applicant._id }).lean(),
        'DOCUMENT_NOT_FOUND',
      );
      await this.activity.record(applicant, 'document-removed', by, file.name);
      this.transactions.afterCommit(() => this.files.discard(file.key));
    });
    return { message: 'The document was deleted' };
  }
}
