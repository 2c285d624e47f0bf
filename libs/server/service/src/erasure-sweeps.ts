import { calls, events, type ErasureOrder, type EventOf, type ServiceName } from '@muster/contracts';
import {
  acrossCompanies,
  ApplicantErasure,
  companyCollection,
  Nested,
  Transactions,
  type CompanyRecord,
} from '@muster/server/database';
import { On, Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { asCompany, Duties, Loop, PROCESS_NAME } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

/** Its id is the erasure's. */
interface SweepRecord extends CompanyRecord, Omit<ErasureOrder, 'people'> {
  dueAt: Date;
  isConfirmed: boolean;
}

export const sweepCollection = companyCollection<SweepRecord>('erasure_sweeps', {
  fields: { applicantIds: Nested, reason: String, dueAt: Date, isConfirmed: Boolean },
  indexes: [[{ dueAt: 1 }]],
});

/** A second sweep after this long catches what requests and tasks that were under way still wrote. */
const SECOND_SWEEP_MS = 2 * MINUTE_MS;
/** A sweep that fails, or whose process dies, is begun again after this long. */
const RETRY_MS = 20_000;

/** This service's part in erasing applicants. It says when it is done. */
@Injectable()
export class ErasureSweeps implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Erasing applicants', 2000, () => this.sweepNext());

  constructor(
    @Inject(PROCESS_NAME) private readonly service: ServiceName,
    @InjectModel(sweepCollection.name) private readonly sweeps: Model<SweepRecord>,
    private readonly erasure: ApplicantErasure,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly duties: Duties,
    private readonly rpc: Rpc,
  ) {}

  @On(events.applicantsErased, 'erase-applicants')
  async begin({ data: { erasureId, ...order } }: EventOf<typeof events.applicantsErased>): Promise<void> {
    this.transactions.afterCommit(() => this.loop.wake());
    await this.erasure.bury(order.applicantIds);
    await this.sweeps.updateOne(
      { _id: erasureId },
      { ...order, dueAt: new Date(), isConfirmed: false },
      { upsert: true },
    );
  }

  onApplicationBootstrap(): void {
    if (this.duties.serves) this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async sweepNext(): Promise<void> {
    const sweep = await acrossCompanies(() =>
      this.sweeps
        .findOneAndUpdate({ dueAt: { $lte: new Date() } }, { dueAt: new Date(Date.now() + RETRY_MS) })
        .sort('dueAt')
        .lean(),
    );
    if (!sweep) return;
    this.loop.wake();
    await asCompany(sweep.companyId, () => this.sweep(sweep));
  }

  private async sweep({ _id: erasureId, applicantIds, reason, isConfirmed }: SweepRecord): Promise<void> {
    const people = isConfirmed ? [] : await this.rpc.ask(calls.applicants.peopleBeingErased, { erasureId });
    await this.erasure.sweep({ applicantIds, reason, people });
    await this.transactions.run(async () => {
      if (isConfirmed) return void (await this.sweeps.deleteOne({ _id: erasureId }));
      const dueAt = new Date(Date.now() + SECOND_SWEEP_MS);
      await this.sweeps.updateOne({ _id: erasureId }, { isConfirmed: true, dueAt });
      await this.outbox.add(events.erasureConfirmed, { erasureId, service: this.service }, 0);
    });
  }
}
