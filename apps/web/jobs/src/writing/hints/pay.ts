import type { Company } from '@muster/contracts';
import { DEFAULT_COUNTRY } from '@muster/contracts/plain';
import type { JobBody } from '../job-body';

interface PayLaw {
  state: string;
  /** The name, the postal code and the other usual spellings, in lower case and without stops. */
  spellings: RegExp;
  /** The number of staff from which it applies, where that is known. */
  staff?: number;
  benefits?: true;
  unconfirmed?: true;
}

/** As of December 2026, from secondary sources. */
const PAY_LAWS: PayLaw[] = [
  { state: 'California', spellings: /^(?:ca|calif|california|californie|kalifornien)$/, staff: 15 },
  { state: 'Colorado', spellings: /^(?:co|colo|colorado)$/, staff: 1, benefits: true },
  { state: 'Massachusetts', spellings: /^(?:ma|mass|massachusetts)$/, staff: 25 },
  { state: 'New Jersey', spellings: /^(?:nj|new jersey|nueva jersey)$/, staff: 10, benefits: true },
  { state: 'New York', spellings: /^(?:ny[cs]?|new york(?: state| city)?|nueva york)$/, staff: 4 },
  { state: 'Washington', spellings: /^(?:wa|wash|washington(?: state)?)$/, staff: 15, benefits: true },
  { state: 'Hawaii', spellings: /^(?:hi|hawai[ʻ'’]?i)$/, staff: 50, unconfirmed: true },
  { state: 'Illinois', spellings: /^(?:il|ill|illinois)$/, staff: 15, unconfirmed: true },
  { state: 'Maryland', spellings: /^(?:md|maryland)$/, unconfirmed: true },
  { state: 'Minnesota', spellings: /^(?:mn|minn|minnesota)$/, staff: 30, unconfirmed: true },
  { state: 'Vermont', spellings: /^(?:vt|vermont)$/, staff: 5, unconfirmed: true },
  {
    state: 'Washington, DC',
    spellings: /^(?:(?:washington,? )?dc|district of columbia)$/,
    unconfirmed: true,
  },
];

const UNITED_STATES =
  /^(?:usa?|(?:the )?united states(?: of america)?|america|estados unidos|ee ?uu|[eé]tats-unis|vereinigte staaten)$/;
const WRITTEN_RANGE = /\$ ?\d[\d,.]*k?(?: ?\/ ?\w+)? ?(?:[-–—]|to|and|a|à|bis) ?\$? ?\d/i;
const WRITTEN_BENEFITS =
  /\b(?:benefits|401\(?k|paid time off|pto|(?:health|medical) insurance|beneficios|prestaciones)\b/i;

type PayGap = 'missing' | 'hidden' | 'open-ended' | 'benefits';

export interface PayHint {
  gap: PayGap;
  /** The law of the job's own state. Without one, the job is remote and may be done in `states`. */
  law?: PayLaw;
  states: string[];
}

const plain = (name: string): string => name.toLowerCase().replaceAll('.', '').replace(/\s+/g, ' ').trim();

const isGiven = (amount: unknown): boolean => Number(amount) > 0;

function rangeGapOf(job: JobBody, text: string): PayGap | undefined {
  const salary = job.salary || undefined;
  if (WRITTEN_RANGE.test(text)) return undefined;
  const ends = [salary?.min, salary?.max].filter(isGiven).length;
  if (ends === 0) return 'missing';
  if (salary?.showSalary === false) return 'hidden';
  return ends === 1 ? 'open-ended' : undefined;
}

/** `text` is all that the advert says, since pay and benefits may be written out there. */
export function payHints(job: JobBody, text: string, size: Company['size']): PayHint[] {
  const { country, state, city = '', type } = job.location || {};
  if (!UNITED_STATES.test(plain(country || DEFAULT_COUNTRY))) return [];

  const mostStaff = Number(size.split('-')[1] ?? Infinity);
  const laws = PAY_LAWS.filter(({ staff = 0 }) => staff <= mostStaff);
  const place = plain(state?.trim() || (city.split(',')[1] ?? ''));
  const local = laws.find(({ spellings }) => spellings.test(place));
  const elsewhere = type === 'remote' ? laws.filter(({ unconfirmed }) => !unconfirmed) : [];

  function hint(gap: PayGap, binds: (law: PayLaw) => boolean): PayHint[] {
    if (local && binds(local)) return [{ gap, law: local, states: [local.state] }];
    const states = elsewhere.filter(binds).map((law) => law.state);
    return states.length > 0 ? [{ gap, states }] : [];
  }

  const rangeGap = rangeGapOf(job, text);
  const hasBenefits = [job.benefits ?? []].flat().some((line) => line.trim()) || WRITTEN_BENEFITS.test(text);
  return [
    ...(rangeGap ? hint(rangeGap, () => true) : []),
    ...(hasBenefits ? [] : hint('benefits', ({ benefits }) => benefits === true)),
  ];
}
