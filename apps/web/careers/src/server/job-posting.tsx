import { renderToStaticMarkup } from 'react-dom/server.edge';
import type { PublicJob } from '@muster/contracts';
import { countryCodeOf } from '@muster/contracts/plain';
import { ListSection } from '../job/job-article';
import type { Translate } from '../shared/translate';

const EMPLOYMENT_TYPES = {
  'full-time': 'FULL_TIME',
  'part-time': 'PART_TIME',
  contract: 'CONTRACTOR',
  temporary: 'TEMPORARY',
  internship: 'INTERN',
};
const PAY_UNITS = { annual: 'YEAR', monthly: 'MONTH', weekly: 'WEEK', daily: 'DAY', hourly: 'HOUR' };
const LISTS = ['responsibilities', 'requirements', 'skills', 'benefits'] as const;

function descriptionOf(job: PublicJob, t: Translate): string {
  const lists = LISTS.map((name) => <ListSection key={name} title={t(`job.${name}`)} entries={job[name]} />);
  return job.descriptionHtml + renderToStaticMarkup(lists);
}

function placeOf({ location }: PublicJob): object {
  if (!location) return {};
  const { type, address, city, state, zipCode } = location;
  // What is no name that we know is passed on, since it may be a code already.
  const country =
    countryCodeOf(location.country) ?? location.country.replace(/^\w\w$/, (code) => code.toUpperCase());
  const parts = Object.entries({
    streetAddress: address,
    addressLocality: city,
    addressRegion: state,
    postalCode: zipCode,
    addressCountry: country,
  }).filter(([, value]) => value);
  const jobLocation = {
    '@type': 'Place',
    address: { '@type': 'PostalAddress', ...Object.fromEntries(parts) },
  };
  if (type !== 'remote') return { jobLocation };

  return {
    jobLocationType: 'TELECOMMUTE',
    ...(country && { applicantLocationRequirements: { '@type': 'Country', name: country } }),
    ...(city && { jobLocation }),
  };
}

function payOf({ salary }: PublicJob): object | undefined {
  if (!salary?.showSalary || !(salary.min || salary.max)) return undefined;
  const { min, max, currency, type } = salary;
  const amount = min === max ? { value: min } : { minValue: min || undefined, maxValue: max || undefined };
  return {
    '@type': 'MonetaryAmount',
    currency,
    value: { '@type': 'QuantitativeValue', ...amount, unitText: PAY_UNITS[type] },
  };
}

/** The job as schema.org's `JobPosting`, with what Google for Jobs requires of one. */
export function jobPostingOf(job: PublicJob, t: Translate): object {
  const { logo } = job.branding;
  return {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title: job.title,
    description: descriptionOf(job, t),
    url: job.jobUrl,
    identifier: { '@type': 'PropertyValue', name: job.companyName, value: job._id },
    datePosted: job.publishedAt ?? job.createdAt,
    validThrough: job.closesAt,
    employmentType: EMPLOYMENT_TYPES[job.type],
    totalJobOpenings: job.openings,
    directApply: true,
    hiringOrganization: {
      '@type': 'Organization',
      name: job.companyName,
      sameAs: job.companyWebsite || undefined,
      logo: logo ? new URL(logo, job.jobUrl).href : undefined,
    },
    ...placeOf(job),
    baseSalary: payOf(job),
  };
}
