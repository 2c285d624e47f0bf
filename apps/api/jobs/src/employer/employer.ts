import type { Branding, Employer, Stage } from '@muster/contracts';
import { companyCollection, fold, Nested, type CompanyRecord } from '@muster/server/database';
import { settings } from '@muster/server/runtime';

/** A company as its jobs show it. Its id is the company's. Copied, so that public pages outlast the auth service. */
export interface EmployerRecord extends CompanyRecord {
  name: string;
  domain: string;
  branding: Branding;
  timeZone: string;
  /** For boards, where a job names nobody. */
  contact?: { name: string; email: string };
  slug: string;
  /** The present one and all before it, so that links keep working. */
  slugs: string[];
  defaultPipeline: Stage[];
}

export const employerCollection = companyCollection<EmployerRecord>('employers', {
  fields: {
    name: String,
    domain: String,
    branding: Nested,
    timeZone: String,
    contact: Nested,
    slug: String,
    slugs: [String],
    defaultPipeline: Nested,
  },
  indexes: [[{ companyId: 1 }], [{ slugs: 1 }, { unique: true }]],
});

/** The careers app has a page of this name. */
export const RESERVED_SLUGS = ['preview'];

export const slugOf = (name: string): string =>
  (
    fold(name)
      .replaceAll('ß', 'ss')
      .match(/[a-z0-9]+/g) ?? []
  )
    .join('-')
    .slice(0, 50)
    .replace(/-$/, '');

export const careersUrlOf = ({ slug }: Pick<EmployerRecord, 'slug'>): string =>
  `${settings().PUBLIC_URL}/careers/${slug}`;

/** The domain is free text, typed with or without a scheme. */
function websiteOf(domain: string): string | undefined {
  const address = /^https?:\/\//i.test(domain) ? domain : `https://${domain}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url?.hostname.includes('.') ? url.origin : undefined;
}

export const presentEmployer = (employer: EmployerRecord): Omit<Employer, 'language'> => ({
  companyName: employer.name,
  companyWebsite: websiteOf(employer.domain),
  branding: employer.branding,
  careersUrl: careersUrlOf(employer),
});
