import type { Company, ScoringPolicy } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { presentSubscription, type Subscription } from './subscription';

/** Its `companyId` is its own id, so it is scoped like any other record. */
export interface CompanyProfileRecord
  extends
    CompanyRecord,
    Pick<Company, 'name' | 'domain' | 'industry' | 'size' | 'timeZone' | 'locations' | 'primaryContact'> {
  scoringPolicy: ScoringPolicy;
  subscription: Subscription;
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
    scoringPolicy: Nested,
    subscription: Nested,
    createdAt: Date,
  },
  indexes: [[{ companyId: 1 }, { unique: true }]],
});

export function presentCompany(
  { scoringPolicy, subscription, createdAt, ...profile }: CompanyProfileRecord,
  schedulingPreferences?: Company['settings']['schedulingPreferences'],
): Company {
  return {
    ...profile,
    settings: { ...scoringPolicy, schedulingPreferences },
    subscription: presentSubscription(subscription),
    active: true,
    createdAt: createdAt.toISOString(),
  };
}
