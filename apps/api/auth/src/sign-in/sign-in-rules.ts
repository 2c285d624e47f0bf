import type { OwedStep } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { asCompany, currentCompanyId } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { UserRecord } from '../accounts/user';
import type { SessionRecord } from '../sessions/session';

export interface Provider {
  /** New with each issuer or client, so that nothing which one vouched for counts for the next. */
  connectionId: string;
  issuer: string;
  clientId: string;
  sealedSecret: string;
  workedAt: Date | null;
}

export interface Rules {
  requireTwoStep: boolean;
  requireSso: boolean;
  provider: Provider | null;
}

const NO_RULES: Rules = { requireTwoStep: false, requireSso: false, provider: null };

export const signInSettingsCollection = companyCollection<CompanyRecord & Rules>('sign_in_settings', {
  fields: { requireTwoStep: Boolean, requireSso: Boolean, provider: Nested },
  indexes: [[{ companyId: 1 }, { unique: true }]],
  archive: { omit: ['provider', 'requireSso'] },
});

/** An admin never owes single sign-on, so a provider that fails cannot lock the company out. */
export function owedStep(
  { requireSso, requireTwoStep }: Rules,
  { role, twoStep }: UserRecord,
  { connectionId }: Pick<SessionRecord, 'connectionId'>,
): OwedStep | undefined {
  if (requireSso && role !== 'admin' && !connectionId) return 'single-sign-on';
  return requireTwoStep && !twoStep ? 'two-step' : undefined;
}

@Injectable()
export class SignInRules {
  constructor(
    @InjectModel(signInSettingsCollection.name) private readonly records: Model<CompanyRecord & Rules>,
  ) {}

  async of({ companyId }: { companyId: string | null }): Promise<Rules> {
    const saved = companyId ? await asCompany(companyId, () => this.records.findOne().lean()) : null;
    return { ...NO_RULES, ...saved };
  }

  async save(changes: Partial<Rules>): Promise<void> {
    await this.records.updateOne({ _id: currentCompanyId() }, changes, { upsert: true });
  }
}
