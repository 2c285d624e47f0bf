import { countryCodeOf, type Job, type Language } from '@muster/contracts';
import { presentEmployer, type EmployerRecord } from '../employer/employer';
import { fullHtmlOf, sizeOf } from '../jobs/full-text';
import type { JobRecord } from '../jobs/job';
import { addressesOf, shownSalary } from '../jobs/present';
import { WORDS } from '../locales/words';

export interface Pay extends Pick<NonNullable<Job['salary']>, 'min' | 'max' | 'currency' | 'type'> {
  /** In a line, with its period, in the job's language. */
  text: string;
}

/** A job as any board may see it: what its page shows, and whom the board may write to. */
export interface Advert extends Pick<
  JobRecord,
  'title' | 'department' | 'type' | 'language' | 'benefits' | 'experience' | 'education' | 'closingDate'
> {
  id: string;
  company: { id: string; name: string; website?: string };
  html: string;
  size: NonNullable<JobRecord['size']>;
  workType: NonNullable<Job['location']>['type'];
  street: string;
  city: string;
  state: string;
  /** ISO 3166, or '' for a name that is not known. */
  country: string;
  postalCode: string;
  /** City, state and country in a line. */
  place: string;
  pay?: Pay;
  contact: { name: string; email: string };
  /** The page, with the board as its source. */
  url: string;
  publishedAt: Date;
  /** When it was published, or last reopened. */
  openedAt: Date;
  easyApply: boolean;
  easyApplyType: 1 | 2;
  hasQuestions: boolean;
}

function payOf(salary: JobRecord['salary'], language: Language): Pay | undefined {
  if (!salary || !(salary.min || salary.max)) return undefined;
  const { currency, type } = salary;
  const [min, max] = [salary.min || undefined, salary.max || undefined];
  const money = new Intl.NumberFormat(language, {
    style: 'currency',
    currency,
    ...([min ?? 0, max ?? 0].every(Number.isInteger) && {
      minimumFractionDigits: 0,
      maximumFractionDigits: 0,
    }),
  });
  const words = WORDS[language];
  const span =
    min === max ? '{{min}}' : min && max ? words['pay.range'] : min ? words['pay.from'] : words['pay.upTo'];
  const text = words[`pay.${type}`]
    .replace('{{amount}}', span)
    .replace('{{min}}', () => money.format(min ?? 0))
    .replace('{{max}}', () => money.format(max ?? 0));
  return { min, max, currency, type, text };
}

const codeOf = (country: string): string =>
  countryCodeOf(country) ?? (/^[a-z]{2}$/i.test(country) ? country.toUpperCase() : '');

const trackedUrl = (job: JobRecord, employer: EmployerRecord, source: string): string =>
  `${addressesOf(job, employer).jobUrl}?source=${encodeURIComponent(source)}`;

export function advertOf(job: JobRecord, employer: EmployerRecord, source: string): Advert {
  const { title, department, type, language, benefits, experience, education, closingDate } = job;
  const { address = '', city = '', state = '', country = '', zipCode = '' } = job.location ?? {};
  const publishedAt = job.publishedAt ?? job.createdAt;
  let html: string | undefined;
  return {
    title,
    department,
    type,
    language,
    benefits,
    experience,
    education,
    closingDate,
    id: job._id,
    company: { id: employer._id, name: employer.name, website: presentEmployer(employer).companyWebsite },
    // These two are slow, and lists ask many adverts only what they lack.
    get html() {
      return (html ??= fullHtmlOf(job));
    },
    get pay() {
      return payOf(shownSalary(job), language);
    },
    size: job.size ?? sizeOf(job),
    workType: job.location?.type ?? 'onsite',
    street: address,
    city,
    state,
    country: codeOf(country),
    postalCode: zipCode,
    place: [city, state, country].filter(Boolean).join(', '),
    contact: job.contactInfo?.email
      ? { name: job.contactInfo.name ?? '', email: job.contactInfo.email }
      : (employer.contact ?? { name: '', email: '' }),
    url: trackedUrl(job, employer, source),
    publishedAt,
    openedAt: job.reopenedAt ?? publishedAt,
    easyApply: job.distribution?.easyApply ?? true,
    easyApplyType: job.distribution?.easyApplyType ?? 2,
    hasQuestions: job.screeningQuestions.length > 0,
  };
}
