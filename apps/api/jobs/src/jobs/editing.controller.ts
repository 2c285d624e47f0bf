import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { Editing } from './editing';
import { Jobs } from './jobs';

const { create, update, duplicate, remove } = api.jobs;

@Controller()
export class EditingController {
  constructor(
    private readonly editing: Editing,
    private readonly jobs: Jobs,
    private readonly transactions: Transactions,
  ) {}

  @Handles(create)
  async create({ body, caller }: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    return { data: await this.editing.add(body, caller) };
  }

  @Handles(duplicate)
  async duplicate({ params, caller }: RequestOf<typeof duplicate>): Promise<ReplyOf<typeof duplicate>> {
    return { data: await this.editing.duplicate(params.id, caller) };
  }

  @Handles(update)
  async update({ params, body }: RequestOf<typeof update>): Promise<ReplyOf<typeof update>> {
    return { data: await this.editing.update(params.id, body) };
  }

  @Handles(remove)
  remove({ params }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    return this.transactions.run(async () => {
      const job = await this.jobs.own(params.id);
      await this.jobs.save(job.set({ status: 'closed', deletedAt: new Date() }));
      return { message: 'The job is deleted. Its applicants are kept' };
    });
  }
}
