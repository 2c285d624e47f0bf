import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Acts } from './acts';
import { Copies } from './copies/copies';
import { Eraser } from './eraser';
import { erasureCollection, presentErasure, type ErasureRecord } from './erasure';
import { Fates } from './fates';
import { People, presentApplication } from './people';
import { Policies } from './policies';
import { Requests } from './requests';

const { getPrivacy, startCopy, erasePerson, listErasures } = api.privacy;

/** What an admin does about one person. */
@Controller()
export class PersonController {
  constructor(
    @InjectModel(erasureCollection.name) private readonly erasures: Model<ErasureRecord>,
    private readonly people: People,
    private readonly policies: Policies,
    private readonly fates: Fates,
    private readonly requests: Requests,
    private readonly copies: Copies,
    private readonly eraser: Eraser,
    private readonly acts: Acts,
    private readonly transactions: Transactions,
  ) {}

  @Handles(getPrivacy)
  async getPrivacy({ params, caller }: RequestOf<typeof getPrivacy>): Promise<ReplyOf<typeof getPrivacy>> {
    const person = await this.people.own(params.id);
    const [policy, requests, erasesAt, copy] = await Promise.all([
      this.policies.current(),
      this.requests.unanswered([person]),
      this.fates.dateFor(person),
      this.copies.latest({ applicantIds: params.id, userId: caller.userId }),
    ]);
    return {
      data: {
        applications: person.applications.map(presentApplication),
        hold: person.holds[0] ?? null,
        companyHold: policy.hold ?? null,
        requests: requests.map(await this.requests.presenter(requests)),
        erasesAt,
        copy: copy && this.copies.present(copy),
      },
    };
  }

  @Handles(startCopy)
  async startCopy(request: RequestOf<typeof startCopy>): Promise<ReplyOf<typeof startCopy>> {
    const { id } = request.params;
    const person = await this.people.own(id);
    const { userId } = await this.acts.record('privacy.copied', request, id);
    const copy = await this.transactions.run(() => this.copies.begin(person, id, { userId }));
    return { data: this.copies.present(copy) };
  }

  @Handles(erasePerson)
  async erasePerson(request: RequestOf<typeof erasePerson>): Promise<ReplyOf<typeof erasePerson>> {
    const { id } = request.params;
    await this.eraser.check(id);
    const erasureId = await this.eraser.erasePerson(
      id,
      await this.acts.record('privacy.erased', request, id),
    );
    return { data: presentErasure(found(await this.erasures.findById(erasureId).lean(), 'NOT_FOUND')) };
  }

  @Handles(listErasures)
  async listErasures({ query }: RequestOf<typeof listErasures>): Promise<ReplyOf<typeof listErasures>> {
    return findPage(this.erasures, query, {
      filter: { reason: { $ne: 'import-undone' } },
      order: { field: 'startedAt', direction: -1 },
      select: '-people',
      present: presentErasure,
    });
  }
}
