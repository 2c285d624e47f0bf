import { api, events, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Acts } from './acts';
import { holdCollection, type HoldRecord } from './holds';
import { applicantIdsOf, People, presentApplication } from './people';
import { PRIVACY_TURN } from './policies';

const { listHolds, holdPerson, releasePerson } = api.privacy;

@Controller()
export class HoldsController {
  constructor(
    @InjectModel(holdCollection.name) private readonly holds: Model<HoldRecord>,
    private readonly people: People,
    private readonly acts: Acts,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(listHolds)
  async listHolds({ query }: RequestOf<typeof listHolds>): Promise<ReplyOf<typeof listHolds>> {
    const { data: holds, page } = await findPage(this.holds, query, {
      filter: {},
      order: { field: 'at', direction: -1 },
      present: (hold) => hold,
    });
    const applications = await this.people.applications(
      '_id',
      holds.map(({ _id }) => _id),
    );
    const named = new Map(
      applications.map((application) => [application._id, presentApplication(application)]),
    );
    return { data: holds.map((hold) => ({ ...hold, applicant: named.get(hold._id) ?? null })), page };
  }

  @Handles(holdPerson)
  async holdPerson(request: RequestOf<typeof holdPerson>): Promise<ReplyOf<typeof holdPerson>> {
    const { id } = request.params;
    await this.people.own(id);
    const by = await this.acts.record('privacy.hold-placed', request, id);
    const hold = { ...request.body, by, at: new Date().toISOString() };
    await this.transactions.run(async () => {
      await this.transactions.takeTurn(PRIVACY_TURN);
      await this.people.own(id);
      await this.holds.updateOne({ _id: id }, hold, { upsert: true });
      await this.outbox.add(events.privacyChanged, {}, 0);
    });
    return { data: hold };
  }

  @Handles(releasePerson)
  async releasePerson(request: RequestOf<typeof releasePerson>): Promise<ReplyOf<typeof releasePerson>> {
    const person = await this.people.own(request.params.id);
    if (person.holds.length === 0) return { data: null };
    await this.acts.record('privacy.hold-lifted', request, request.params.id);
    await this.transactions.run(async () => {
      await this.holds.deleteMany({ _id: { $in: applicantIdsOf([person]) } });
      await this.outbox.add(events.privacyChanged, {}, 0);
    });
    return { data: null };
  }
}
