import {
  calls,
  DELIVERED_SOURCE_TYPES,
  TEST_SOURCE_TYPE,
  type DeliveredDetails,
  type ErasureOrder,
} from '@muster/contracts';
import { Erases, Erasure, Transactions } from '@muster/server/database';
import { Rpc } from '@muster/server/rpc';
import { currentCompanyId, digestOf, found, ifRefused, Refusal } from '@muster/server/runtime';
import { FileStore, type NewFile } from '@muster/server/storage';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { DAY_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { hasExpired, jobCollection, type JobRecord } from '../jobs/job';
import { companyNamedBy } from '../providers/addresses';
import { StatusReports } from '../reports/status-reports';
import { deliveryCollection, emailHashOf, type DeliveryRecord } from './delivery';

const handOver = {
  queue: 'hand-over-delivery',
  payload: z.object({ deliveryId: z.string() }),
  concurrency: 4,
} satisfies TaskKind;

/** Indeed's rule for one person and job. */
const REPEAT_MS = 120 * DAY_MS;

export type Outcome = 'taken' | 'known';

export const reply = (outcome: Outcome): { message: string } => ({
  message: outcome === 'taken' ? 'The application was received' : 'The application had been received already',
});

export interface Arrival extends Pick<
  DeliveryRecord,
  'provider' | 'jobId' | 'externalId' | 'site' | 'isTest'
> {
  /** The same each time that the board sends this application. */
  key: string;
  appliedAt?: Date;
  read(job: JobRecord): { details: DeliveredDetails; resume?: NewFile };
}

/** Stores each delivery once, and hands it to the applicants service as soon as that answers. */
@Injectable()
export class Deliveries {
  constructor(
    @InjectModel(deliveryCollection.name) private readonly records: Model<DeliveryRecord>,
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    private readonly reports: StatusReports,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly rpc: Rpc,
    private readonly erasure: Erasure,
  ) {}

  async companyAt({ token, jobId }: { token: string; jobId?: string }): Promise<string> {
    const companyId = companyNamedBy(jobId === undefined ? 'indeed' : `jobtarget:${jobId}`, token);
    if (!companyId || (await this.erasure.hasBegun(companyId)))
      throw new Refusal('DELIVERY_ADDRESS_NOT_FOUND');
    return companyId;
  }

  async take({ key, read, ...arrival }: Arrival): Promise<Outcome> {
    const { provider, jobId, isTest } = arrival;
    const _id = digestOf(JSON.stringify([currentCompanyId(), provider, isTest, key]));
    // First, since what was taken stays taken after its job has closed.
    if (await this.records.exists({ _id })) return 'known';

    const receivedAt = new Date();
    const { details, resume } = read(await this.openJob(jobId, receivedAt));
    const emailHash = emailHashOf(jobId, details.personalInfo.email);
    const appliedAt = arrival.appliedAt && arrival.appliedAt < receivedAt ? arrival.appliedAt : receivedAt;
    const file = resume && (await this.files.put(resume));

    const outcome = await this.transactions.run(async () => {
      await this.transactions.takeTurn(`delivery ${emailHash}`);
      if (await this.records.exists({ _id })) return 'known';
      const recent = { $gt: new Date(receivedAt.getTime() - REPEAT_MS) };
      const earlier = { jobId, emailHash, provider, isTest, receivedAt: recent };
      if (provider === 'indeed' && !isTest && (await this.records.exists(earlier))) return 'repeat';

      const waiting = { ...details, ...(file && { file }) };
      await this.records.create({ ...arrival, _id, emailHash, appliedAt, receivedAt, waiting });
      await this.tasks.schedule(handOver, { deliveryId: _id });
      return 'taken';
    });
    if (file && outcome !== 'taken') await this.files.discard(file.key);
    if (outcome === 'repeat') throw new Refusal('ALREADY_DELIVERED');
    return outcome;
  }

  @Performs(handOver)
  async handOver({ payload: { deliveryId }, finish }: Task<typeof handOver>): Promise<void> {
    const delivery = await this.records.findById(deliveryId).lean();
    if (!delivery?.waiting) return;
    const { provider, jobId, externalId, appliedAt, isTest } = delivery;
    const taken = await this.rpc
      .ask(calls.applicants.receiveDelivery, {
        ...delivery.waiting,
        deliveryId,
        jobId,
        source: {
          type: isTest ? TEST_SOURCE_TYPE : DELIVERED_SOURCE_TYPES[provider],
          platform: delivery.site,
        },
        receivedAt: delivery.receivedAt.toISOString(),
      })
      .catch(ifRefused('PERSON_ERASED', () => undefined));
    if (!taken) return this.forget(delivery);
    const { applicantId } = taken;
    await finish(async () => {
      await this.records.updateOne({ _id: deliveryId }, { $unset: { waiting: true } });
      if (externalId && !isTest)
        await this.reports.begin({ applicantId, jobId, provider, externalId, appliedAt });
    });
  }

  @Erases()
  async erase({ people }: ErasureOrder): Promise<void> {
    for (const { jobId, email } of people)
      for (const delivery of await this.records.find({ jobId, emailHash: emailHashOf(jobId, email) }).lean())
        await this.forget(delivery);
  }

  /** Its id stays, so that the board's sending it again brings nobody back. */
  private async forget({ _id, waiting }: DeliveryRecord): Promise<void> {
    if (waiting?.file) await this.files.remove(waiting.file.key);
    await this.records.updateOne({ _id }, { emailHash: '', $unset: { waiting: true, externalId: true } });
  }

  /** A job that was ever public is gone rather than unknown, which tells the board to delist it. */
  private async openJob(jobId: string, now: Date): Promise<JobRecord> {
    const job = found(await this.jobs.findById(jobId).lean(), 'JOB_NOT_FOUND');
    if (job.status === 'active' && !job.deletedAt && !hasExpired(job, now)) return job;
    throw new Refusal(job.publishedAt ? 'JOB_CLOSED' : 'JOB_NOT_FOUND');
  }
}
