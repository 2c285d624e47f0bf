import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { asCompany, found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { idIn } from '../candidate-page/link';
import { JobCopies } from '../jobs/job-copies';
import { Copies } from './copies/copies';
import { requestCollection, type RequestRecord } from './request';
import { Requests } from './requests';

const { viewRequest, confirmRequest } = api.privacy;

/** What the link in a request's mails opens. */
@Controller()
export class RequestPageController {
  constructor(
    @InjectModel(requestCollection.name) private readonly records: Model<RequestRecord>,
    private readonly requests: Requests,
    private readonly copies: Copies,
    private readonly jobs: JobCopies,
    private readonly transactions: Transactions,
  ) {}

  @Handles(viewRequest)
  async viewRequest({ params }: RequestOf<typeof viewRequest>): Promise<ReplyOf<typeof viewRequest>> {
    return this.view(params.token);
  }

  @Handles(confirmRequest)
  async confirmRequest({
    params,
  }: RequestOf<typeof confirmRequest>): Promise<ReplyOf<typeof confirmRequest>> {
    const { _id, companyId } = await this.requestOf(params.token);
    await asCompany(companyId, () => this.transactions.run(() => this.requests.confirm(_id)));
    return this.view(params.token);
  }

  private async view(token: string): Promise<ReplyOf<typeof viewRequest>> {
    const {
      _id: requestId,
      companyId,
      jobId,
      kind,
      state,
      dueAt,
      reason,
      language,
    } = await this.requestOf(token);
    const { companyName, companyWebsite, branding, careersUrl } = await this.jobs.of({ jobId });
    const made = await asCompany(companyId, () => this.copies.latest({ requestId }));
    const file = made && this.copies.present(made).file;
    const copy = file ? { ...file, expiresAt: made.expiresAt.toISOString() } : undefined;
    return {
      data: {
        companyName,
        companyWebsite,
        branding,
        careersUrl,
        language,
        kind,
        state,
        dueAt: dueAt.toISOString(),
        reason,
        copy,
      },
    };
  }

  private async requestOf(token: string): Promise<RequestRecord> {
    const _id = found(idIn('privacy-request', token), 'LINK_INVALID');
    const unexpired = { _id, expiresAt: { $not: { $lte: new Date() } } };
    return found(await acrossCompanies(() => this.records.findOne(unexpired).lean()), 'LINK_INVALID');
  }
}
