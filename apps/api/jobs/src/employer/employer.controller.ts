import { api, events, type ReplyOf, type RequestOf } from '@muster/contracts';
import { isDuplicateKey, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { apiUrl, Refusal, refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, UpdateQuery } from 'mongoose';
import { toPipeline } from '../pipelines/pipeline';
import { careersUrlOf, employerCollection, type EmployerRecord } from './employer';
import { Employers } from './employers';

const { getSite, renameSite } = api.careers;
const { getDefaultPipeline, saveDefaultPipeline } = api.jobs;

/** Each address is kept for good, so one company cannot be allowed to collect them. */
const MAX_SLUGS = 20;

@Controller()
export class EmployerController {
  constructor(
    @InjectModel(employerCollection.name) private readonly records: Model<EmployerRecord>,
    private readonly employers: Employers,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(getSite)
  async getSite(): Promise<ReplyOf<typeof getSite>> {
    const { slug } = await this.employers.current();
    return {
      data: { slug, careersUrl: careersUrlOf({ slug }), jobsUrl: `${apiUrl()}/careers/${slug}/jobs` },
    };
  }

  @Handles(renameSite)
  async renameSite({ body: { slug } }: RequestOf<typeof renameSite>): Promise<ReplyOf<typeof renameSite>> {
    const { slugs } = await this.employers.current();
    if (slugs.length >= MAX_SLUGS && !slugs.includes(slug)) {
      const message = `A careers site can have had at most ${MAX_SLUGS} addresses. Choose one that it had before`;
      throw refusalAt('slug', message);
    }
    if (await this.employers.isTaken(slug)) throw new Refusal('ADDRESS_TAKEN');
    await this.save({ slug, $addToSet: { slugs: slug } }).catch((error: unknown) => {
      throw isDuplicateKey(error) ? new Refusal('ADDRESS_TAKEN') : error;
    });
    return this.getSite();
  }

  @Handles(getDefaultPipeline)
  async getDefaultPipeline(): Promise<ReplyOf<typeof getDefaultPipeline>> {
    return { data: { pipeline: (await this.employers.current()).defaultPipeline } };
  }

  @Handles(saveDefaultPipeline)
  async saveDefaultPipeline({
    body,
  }: RequestOf<typeof saveDefaultPipeline>): Promise<ReplyOf<typeof saveDefaultPipeline>> {
    const pipeline = toPipeline(body.pipeline, (await this.employers.current()).defaultPipeline);
    await this.save({ defaultPipeline: pipeline });
    return { data: { pipeline } };
  }

  private save(changes: UpdateQuery<EmployerRecord>): Promise<void> {
    return this.transactions.run(async () => {
      await this.records.updateOne({}, changes);
      await this.outbox.add(events.employerSaved, {}, 1);
    });
  }
}
