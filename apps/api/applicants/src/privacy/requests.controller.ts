import { api, type PrivacyRequest, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Acts } from './acts';
import { Copies } from './copies/copies';
import { Eraser } from './eraser';
import { addDays, addMonths } from './months';
import { People } from './people';
import { requestCollection, UNANSWERED, type RequestRecord } from './request';
import { Requests } from './requests';

const { listRequests, recordRequest, fulfilRequest, extendRequest, declineRequest } = api.privacy;

/** One month, and two more. */
const LONGEST_MONTHS = 3;

@Controller()
export class RequestsController {
  constructor(
    @InjectModel(requestCollection.name) private readonly records: Model<RequestRecord>,
    private readonly requests: Requests,
    private readonly people: People,
    private readonly copies: Copies,
    private readonly eraser: Eraser,
    private readonly acts: Acts,
    private readonly transactions: Transactions,
  ) {}

  @Handles(listRequests)
  async listRequests({ query }: RequestOf<typeof listRequests>): Promise<ReplyOf<typeof listRequests>> {
    const isOpen = query.state === 'open';
    const { data, page } = await findPage(this.records, query, {
      filter: { state: { $in: isOpen ? UNANSWERED : ['done', 'declined'] } },
      order: isOpen ? { field: 'dueAt', direction: 1 } : { field: 'closedAt', direction: -1 },
      present: (request) => request,
    });
    return { data: data.map(await this.requests.presenter(data)), page };
  }

  @Handles(recordRequest)
  async recordRequest(request: RequestOf<typeof recordRequest>): Promise<ReplyOf<typeof recordRequest>> {
    const { email, kind, receivedOn } = request.body;
    // Noon in UTC is the same day nearly everywhere, and may be a day ahead of it.
    const receivedAt = receivedOn ? new Date(`${receivedOn}T12:00:00Z`) : new Date();
    if (receivedAt > addDays(new Date(), 1.5)) throw new Refusal('RECEIVED_IN_FUTURE');
    const person = found(await this.people.withAddress(email), 'NO_SUCH_CANDIDATE');
    const application = found(
      person.applications.find(({ personalInfo }) => personalInfo.email === email),
      'NO_SUCH_CANDIDATE',
    );
    const by = await this.acts.record('privacy.request-recorded', request, application._id);
    const { _id } = await this.transactions.run(() =>
      this.requests.record(person, application, kind, receivedAt, by),
    );
    return this.reply(_id);
  }

  @Handles(fulfilRequest)
  async fulfilRequest(request: RequestOf<typeof fulfilRequest>): Promise<ReplyOf<typeof fulfilRequest>> {
    const asked = await this.open(request.params.requestId);
    const { _id: requestId, applicantId } = asked;
    if (asked.kind === 'erasure') {
      await this.eraser.check(applicantId);
      await this.eraser.erasePerson(
        applicantId,
        await this.acts.record('privacy.erased', request, applicantId),
      );
    } else {
      const answeredBy = await this.acts.record('privacy.copy-sent', request, applicantId);
      await this.transactions.run(async () => {
        await this.requests.advance(asked, { state: 'working', answeredBy, hasFailed: false });
        await this.copies.begin(await this.people.own(applicantId), applicantId, { requestId });
      });
    }
    return this.reply(requestId);
  }

  @Handles(extendRequest)
  async extendRequest(request: RequestOf<typeof extendRequest>): Promise<ReplyOf<typeof extendRequest>> {
    const asked = await this.open(request.params.requestId);
    if (asked.isExtended) throw new Refusal('REQUEST_EXTENDED');
    await this.acts.record('privacy.request-extended', request, asked.applicantId);
    const dueAt = addMonths(asked.receivedAt, LONGEST_MONTHS);
    await this.transactions.run(async () => {
      const extended = await this.requests.advance(asked, { ...request.body, dueAt, isExtended: true });
      await this.requests.tell(extended, 'extended', dueAt);
    });
    return this.reply(asked._id);
  }

  @Handles(declineRequest)
  async declineRequest(request: RequestOf<typeof declineRequest>): Promise<ReplyOf<typeof declineRequest>> {
    const asked = await this.open(request.params.requestId);
    const answeredBy = await this.acts.record('privacy.request-declined', request, asked.applicantId);
    const ending = { ...request.body, state: 'declined', answeredBy, closedAt: new Date() } as const;
    await this.transactions.run(async () =>
      this.requests.tell(await this.requests.advance(asked, ending), 'declined'),
    );
    return this.reply(asked._id);
  }

  private async own(_id: string): Promise<RequestRecord> {
    return found(
      await this.records.findOne({ _id, state: { $ne: 'unconfirmed' } }).lean(),
      'REQUEST_NOT_FOUND',
    );
  }

  private async open(requestId: string): Promise<RequestRecord & { applicantId: string }> {
    const { applicantId, ...request } = await this.own(requestId);
    if (request.state !== 'open' || !applicantId) throw new Refusal('REQUEST_ANSWERED');
    return { ...request, applicantId };
  }

  private async reply(requestId: string): Promise<{ data: PrivacyRequest }> {
    const request = await this.own(requestId);
    return { data: (await this.requests.presenter([request]))(request) };
  }
}
