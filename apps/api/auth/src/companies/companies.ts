import {
  events,
  type api,
  type AuditAction,
  type Caller,
  type Company,
  type Device,
  type RequestOf,
} from '@muster/contracts';
import { acrossCompanies, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { currentContext, found, merge } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Audit } from '../audit/audit';
import { changesBetween } from '../audit/changes';
import { companiesCollection, presentCompany, type CompanyProfileRecord } from './company';
import { readLent, readLentBefore, saveLent } from './lent-settings';
import { changedPolicy } from './policy';

type Changes = RequestOf<typeof api.companies.update>['body'] & { logoKey?: string | null };

export function withChanges(
  company: CompanyProfileRecord,
  { settings, subscription, branding, ...details }: Changes,
): CompanyProfileRecord {
  return {
    ...merge(company, { ...details, plan: subscription?.name, brandColor: branding?.color }),
    scoringPolicy: changedPolicy(company.scoringPolicy, settings),
    version: company.version + 1,
  };
}

function actionOf(field: string): AuditAction {
  if (field.startsWith('settings.')) return 'company.settings-changed';
  if (field === 'branding.logo') return 'company.logo-changed';
  return field === 'subscription.name' ? 'company.plan-changed' : 'company.details-changed';
}

/** Leaves out what only follows from another change. */
const chosenIn = ({ version, subscription, indeedIntegration, ...company }: Company): object => ({
  ...company,
  subscription: { name: subscription.name },
});

@Injectable()
export class Companies {
  constructor(
    @InjectModel(companiesCollection.name) private readonly companies: Model<CompanyProfileRecord>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly audit: Audit,
    private readonly rpc: Rpc,
  ) {}

  async current(): Promise<CompanyProfileRecord> {
    return found(await this.companies.findOne().lean(), 'COMPANY_NOT_FOUND');
  }

  async soleId(): Promise<string | null> {
    const [first, second] = await acrossCompanies(() => this.companies.find().select('_id').limit(2).lean());
    return first && !second ? first._id : null;
  }

  async currentIfAny(): Promise<CompanyProfileRecord | null> {
    return currentContext().companyId ? this.companies.findOne().lean() : null;
  }

  /** With the settings that other services own, unless they are down. */
  async whole(): Promise<Company> {
    const [company, lent] = await Promise.all([this.current(), readLent(this.rpc)]);
    return presentCompany(company, lent);
  }

  /** The one way in which a company changes, so that every change is logged and announced. Gives it as it was. */
  async change(
    changes: Changes,
    { caller, device }: { caller: Caller; device: Device },
  ): Promise<CompanyProfileRecord> {
    const lentBefore = await readLentBefore(this.rpc, changes.settings);

    return this.transactions.run(async () => {
      const before = await this.current();
      const after = withChanges(before, changes);
      const lentAfter = await saveLent(this.rpc, changes.settings);
      const differences = changesBetween(
        chosenIn(presentCompany(before, lentBefore)),
        chosenIn(presentCompany(after, lentAfter)),
      );
      if (differences.length === 0) return before;

      await this.companies.replaceOne({}, after);
      await this.outbox.add(events.companySaved, {}, after.version);
      for (const action of new Set(differences.map(({ field }) => actionOf(field)))) {
        const listed =
          action === 'company.logo-changed'
            ? []
            : differences.filter(({ field }) => actionOf(field) === action);
        await this.audit.record(action, caller, device, { changes: listed });
      }
      return before;
    });
  }
}
