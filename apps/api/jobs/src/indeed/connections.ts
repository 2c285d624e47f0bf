import { events, type IndeedIntegration, type IndeedSettings } from '@muster/contracts';
import { acrossCompanies, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentCompanyId, merge } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, UpdateQuery } from 'mongoose';
import { Credentials } from '../providers/credentials';
import { connectionCollection, syncIndeed, type ConnectionRecord } from './connection';

type Connection = Partial<ConnectionRecord> & IndeedSettings;

const DEFAULTS: IndeedSettings = { autoSync: true, syncFrequency: 'daily', jobPostingsEnabled: true };

/** The company's connection to Indeed, and its settings. */
@Injectable()
export class Connections {
  constructor(
    @InjectModel(connectionCollection.name) private readonly records: Model<ConnectionRecord>,
    private readonly credentials: Credentials,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly tasks: Tasks,
  ) {}

  async current(): Promise<Connection> {
    return { ...DEFAULTS, ...(await this.records.findById(currentCompanyId()).lean()) };
  }

  async present(): Promise<IndeedIntegration> {
    const { grant, autoSync, syncFrequency, jobPostingsEnabled, lastSyncAt } = await this.current();
    return {
      ...{ autoSync, syncFrequency, jobPostingsEnabled },
      enabled: grant !== undefined,
      configured: (await this.credentials.describe('indeed')).origin !== 'none',
      needsReconnect: grant?.isDead ?? false,
      ...(grant?.isAppRefused && { credentialsRefused: true }),
      employerName: grant?.employerName,
      email: grant?.email,
      tokenExpiry: grant?.expiresAt.toISOString(),
      lastSyncDate: lastSyncAt?.toISOString(),
    };
  }

  /** The postings follow afterwards, in a task. */
  change(changes: UpdateQuery<ConnectionRecord>): Promise<void> {
    return this.transactions.run(async () => {
      await this.records.updateOne({ _id: currentCompanyId() }, changes, { upsert: true });
      await this.tasks.schedule(syncIndeed, { isUrgent: false });
      await this.outbox.add(events.boardsChanged, {}, 1);
    });
  }

  async saveSettings(changes: Partial<IndeedSettings>): Promise<void> {
    const { autoSync, syncFrequency, jobPostingsEnabled } = await this.current();
    const before = { autoSync, syncFrequency, jobPostingsEnabled };
    if (JSON.stringify(merge(before, changes)) !== JSON.stringify(before))
      await this.change({ $set: changes });
  }

  async noteSync(): Promise<void> {
    await this.records.updateOne({ _id: currentCompanyId() }, { $max: { lastSyncAt: new Date() } });
  }

  /** Indeed gives all jobs of one source name to one account, so two companies must not share one. */
  async sourceName(companyName: string): Promise<string> {
    const { sourceName } = await this.current();
    if (sourceName) return sourceName;
    const _id = currentCompanyId();
    const isTaken = await acrossCompanies(() => this.records.exists({ sourceName: companyName }));
    const chosen = isTaken ? `${companyName} (${_id.slice(-8)})` : companyName;
    await this.records.updateOne({ _id, sourceName: null }, { sourceName: chosen });
    return (await this.current()).sourceName ?? chosen;
  }
}
