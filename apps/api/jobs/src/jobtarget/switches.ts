import { events, type Failed, type PremiumChanges, type PremiumDistribution } from '@muster/contracts';
import { companyCollection, Nested, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentCompanyId, merge, refusalAt } from '@muster/server/runtime';
import { Tasks, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { Credentials } from '../providers/credentials';
import { linkId, Links } from './links';

const DEFAULTS = {
  enabled: true,
  easyApplyEnabled: true,
  autoSync: true,
  jobPostingsEnabled: true,
  metadata: { demo: false },
};
export type Chosen = typeof DEFAULTS;

/** Its id is the company's. */
export interface SwitchesRecord extends CompanyRecord {
  chosen?: Chosen;
  /** Why set-up last failed, by the id of the link that it was making. */
  failures?: Record<string, Failed>;
}

export const switchesCollection = companyCollection<SwitchesRecord>('jobtarget_settings', {
  fields: { chosen: Nested, failures: Nested },
  indexes: [[{ companyId: 1 }]],
});

export const followAccount = {
  queue: 'follow-jobtarget-account',
  payload: z.object({
    /** The switches or the credentials changed, which a job's fingerprint does not show. */
    resends: z.boolean(),
    failures: z.int().default(0),
  }),
  concurrency: 4,
} satisfies TaskKind;

/** The company's `premiumDistribution`. */
@Injectable()
export class Switches {
  constructor(
    @InjectModel(switchesCollection.name) private readonly records: Model<SwitchesRecord>,
    private readonly credentials: Credentials,
    private readonly links: Links,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly tasks: Tasks,
  ) {}

  async chosen(): Promise<Chosen> {
    return (await this.records.findById(currentCompanyId()).lean())?.chosen ?? DEFAULTS;
  }

  async clientId(): Promise<string | undefined> {
    return (await this.credentials.describe('jobtarget')).id;
  }

  async isOn(): Promise<boolean> {
    return Boolean(await this.clientId()) && (await this.chosen()).enabled;
  }

  async whole(): Promise<PremiumDistribution> {
    const [chosen, clientId] = [await this.chosen(), await this.clientId()];
    const setupComplete = Boolean(
      clientId && (await this.links.find(linkId(clientId, 'company')))?.externalId,
    );
    const active = setupComplete && chosen.enabled;
    return { ...chosen, setupComplete, metadata: { ...chosen.metadata, active } };
  }

  save(changes: PremiumChanges): Promise<PremiumDistribution> {
    return this.transactions.run(async () => {
      const before = await this.chosen();
      const chosen = merge(before, changes);
      if (JSON.stringify(chosen) === JSON.stringify(before)) return this.whole();
      if (chosen.metadata.demo !== before.metadata.demo && (await this.whole()).setupComplete)
        throw refusalAt('metadata.demo', 'JobTarget already knows the company, so `demo` cannot change');

      await this.records.updateOne({ _id: currentCompanyId() }, { chosen }, { upsert: true });
      await this.tasks.schedule(followAccount, {
        resends: chosen.easyApplyEnabled !== before.easyApplyEnabled,
      });
      await this.outbox.add(events.boardsChanged, {}, 1);
      return this.whole();
    });
  }

  async failureOf(link: string): Promise<Failed | undefined> {
    return (await this.records.findById(currentCompanyId()).lean())?.failures?.[link];
  }

  noteOutcome(link: string, failure?: Failed): Promise<void> {
    const path = `failures.${link}`;
    const change = failure ? { $set: { [path]: failure } } : { $unset: { [path]: 1 } };
    return this.transactions.run(async () => {
      await this.records.updateOne({ _id: currentCompanyId() }, change, { upsert: true });
      await this.outbox.add(events.boardsChanged, {}, 1);
    });
  }
}
