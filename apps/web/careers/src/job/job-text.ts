import type { PublicJob } from '@muster/contracts';
import { DEFAULT_COUNTRY } from '@muster/contracts/plain';
import type { Translate } from '../shared/translate';

/** A job without the two further copies of its description. */
export type ShownJob = Omit<PublicJob, 'description' | 'descriptionText'>;

/** The default country may be there only because nobody chose one, so it is shown only as all that a remote job has. */
export function describePlace({ location }: Pick<PublicJob, 'location'>): string {
  if (!location) return '';
  const { city, state, country } = location;
  const place = [city, state, country !== DEFAULT_COUNTRY && country].filter(Boolean).join(', ');
  return place || (location.type === 'remote' ? country : '');
}

export function describePay({ salary }: Pick<PublicJob, 'salary'>, locale: string, t: Translate): string {
  if (!salary?.showSalary || !(salary.min || salary.max)) return '';
  const isWhole = [salary.min ?? 0, salary.max ?? 0].every(Number.isInteger);
  const money = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency: salary.currency,
    ...(isWhole && { minimumFractionDigits: 0, maximumFractionDigits: 0 }),
  });
  const [min = '', max = ''] = [salary.min, salary.max].map((amount) => (amount ? money.format(amount) : ''));
  const open = min ? 'job.pay.from' : 'job.pay.upTo';
  const amount = min === max ? min : t(min && max ? 'job.pay.range' : open, { min, max });
  return t(`job.pay.${salary.type}`, { amount });
}

/** An entry pasted from a list brings its own bullet. */
export function withoutBullet(entry: string): string {
  return entry.replace(/^[-*•·▪–]\s+/, '');
}
