import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Reporters, type Refusals, type Reporter, type StatusReport } from '../reports/reporter';
import { Accounts } from './accounts';
import { JobTargetClient } from './client';
import { stageUpdate } from './protocol';

/** It goes on while JobTarget is switched off: those who applied through it are still owed their news. */
@Injectable()
export class JobTargetReporter implements Reporter, OnModuleInit {
  readonly provider = 'jobtarget';
  readonly batchSize = 1;

  constructor(
    private readonly reporters: Reporters,
    private readonly accounts: Accounts,
    private readonly client: JobTargetClient,
  ) {}

  onModuleInit(): void {
    this.reporters.add(this);
  }

  async send(reports: StatusReport[]): Promise<Refusals> {
    const credentials = await this.accounts.partner();
    for (const { externalId, status, at } of reports)
      await this.client.send({ credentials }, stageUpdate(externalId, status, at));
    return new Map();
  }
}
