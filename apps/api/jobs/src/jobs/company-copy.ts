import { calls, events } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { jobCollection, type JobRecord } from './job';

/** Keeps the employer's name and branding on its jobs up to date. */
@Injectable()
export class CompanyCopy {
  constructor(
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    private readonly rpc: Rpc,
  ) {}

  // It reads the present state, so the order of events does not matter.
  @On(events.companySaved, 'copy-company')
  async refresh(): Promise<void> {
    const { name, branding } = await this.rpc.ask(calls.auth.currentCompany, {});
    await this.jobs.updateMany({}, { companyName: name, branding });
  }
}
