import { api, events, type ReplyOf, type RequestOf, type ScorecardForm } from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { JobCopies } from '../jobs/job-copies';
import { formCollection, type FormRecord } from './scorecard';

const { getScorecardForms, saveScorecardForm } = api.scorecards;

/** A repeated id gets a new one too, or two items would share their rating. */
const withIds = (items: { id?: string; text: string }[]): ScorecardForm['attributes'] =>
  items.map(({ id, text }, index) => ({
    id: id && items.findIndex((item) => item.id === id) === index ? id : newId(),
    text,
  }));

@Controller()
export class FormsController {
  constructor(
    @InjectModel(formCollection.name) private readonly forms: Model<FormRecord>,
    private readonly jobs: JobCopies,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(getScorecardForms)
  async list({ params }: RequestOf<typeof getScorecardForms>): Promise<ReplyOf<typeof getScorecardForms>> {
    const { _id: jobId, pipeline } = await this.jobs.own(params.id);
    return { data: await this.forms.find({ jobId, stageId: { $in: pipeline.map(({ id }) => id) } }).lean() };
  }

  @Handles(saveScorecardForm)
  async save({
    params,
    body,
  }: RequestOf<typeof saveScorecardForm>): Promise<ReplyOf<typeof saveScorecardForm>> {
    const { _id: jobId, pipeline } = await this.jobs.own(params.id);
    const { id: stageId } = found(
      pipeline.find(({ id }) => id === params.stageId),
      'STAGE_NOT_FOUND',
    );
    const items = { attributes: withIds(body.attributes), questions: withIds(body.questions) };
    await this.transactions.run(async () => {
      await this.forms.updateOne({ jobId, stageId }, items, { upsert: true });
      await this.outbox.add(events.scorecardFormSaved, { jobId }, 0);
    });
    return { data: { stageId, ...items } };
  }
}
