import type { Company, PlanName, ScoringSettings } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { imageAddress } from '@muster/server/storage';
import type { LentSettings } from './lent-settings';
import { presentSubscription } from './subscription';

type Details = Pick<
  Company,
  'name' | 'domain' | 'industry' | 'size' | 'timeZone' | 'locations' | 'primaryContact' | 'version'
>;

/** Its `companyId` is its own id, so it is scoped like any other record. */
export interface CompanyProfileRecord extends CompanyRecord, Details {
  logoKey: string | null;
  brandColor: string | null;
  scoringPolicy: ScoringSettings;
  plan: PlanName;
  createdAt: Date;
}

export const companiesCollection = companyCollection<CompanyProfileRecord>('companies', {
  fields: {
    name: String,
    domain: String,
    industry: String,
    size: String,
    timeZone: String,
    locations: Nested,
    primaryContact: Nested,
    logoKey: String,
    brandColor: String,
    scoringPolicy: Nested,
    plan: String,
    createdAt: Date,
    version: Number,
  },
  fileField: 'logoKey',
  indexes: [[{ companyId: 1 }, { unique: true }]],
});

export function presentCompany(
  { companyId, logoKey, brandColor, scoringPolicy, plan, createdAt, ...details }: CompanyProfileRecord,
  lent: LentSettings = {},
): Company {
  return {
    ...details,
    branding: { logo: imageAddress(logoKey), color: brandColor },
    settings: { ...scoringPolicy, ...lent },
    indeedIntegration: lent.indeedIntegration,
    subscription: presentSubscription(plan, createdAt, new Date()),
    active: true,
    createdAt: createdAt.toISOString(),
  };
}
