import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { concernCollection, Concerns, presentConcern, type ConcernRecord } from './concerns';

const { listConcerns, dismissConcern } = api.interviews;
const { findConcern } = calls.interviews;

@Controller()
export class ConcernsController {
  constructor(
    @InjectModel(concernCollection.name) private readonly records: Model<ConcernRecord>,
    private readonly concerns: Concerns,
    private readonly transactions: Transactions,
  ) {}

  @Handles(listConcerns)
  list({ query }: RequestOf<typeof listConcerns>): Promise<ReplyOf<typeof listConcerns>> {
    return findPage(this.records, query, {
      filter: { isOpen: true },
      order: { field: 'createdAt', direction: -1 },
      present: presentConcern,
    });
  }

  @Handles(dismissConcern)
  async dismiss({ params }: RequestOf<typeof dismissConcern>): Promise<ReplyOf<typeof dismissConcern>> {
    const { _id } = found(await this.records.exists({ _id: params.concernId }), 'CONCERN_NOT_FOUND');
    await this.transactions.run(() => this.concerns.settle({ _id }));
    return { message: 'Settled' };
  }

  @Answers(findConcern)
  async find({ concernId }: InputOf<typeof findConcern>): Promise<ReplyOf<typeof findConcern>> {
    const concern = await this.records.findOne({ _id: concernId, isOpen: true }).lean();
    return concern && presentConcern(concern);
  }
}
