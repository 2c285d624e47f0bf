/** The source of a visitor whom no other site sent. */
export const DEFAULT_SOURCE = 'company_website';

const MAX_LENGTH = 50;

/** Sites with many hosts, such as `de.indeed.com` and `indeed.co.uk`, count as one. */
const KNOWN_SITE =
  /(?:^|\.)(indeed|linkedin|glassdoor|google|bing|duckduckgo|facebook|instagram|ziprecruiter|monster|stepstone|xing|adzuna|jooble|careerjet|talent|jobrapido|jobtarget|reddit)\.[a-z]{2,}(?:\.[a-z]{2})?$/;
const SHORT_HOSTS = new Map([
  ['lnkd.in', 'linkedin'],
  ['com.linkedin.android', 'linkedin'],
  ['com.google.android.googlequicksearchbox', 'google'],
  ['t.co', 'x'],
  ['x.com', 'x'],
]);

/** One spelling for each source, so that "LinkedIn" and "www.linkedin.com" are counted together. A filter spells it again, which must change nothing. */
export function sourceName(given: string): string {
  const name = given
    .replace(/\p{C}/gu, '')
    .trim()
    .toLowerCase()
    .replace(/^(?:www\.\s*)+/, '');
  const site = KNOWN_SITE.exec(name)?.[1] ?? SHORT_HOSTS.get(name) ?? name;
  return [...site].slice(0, MAX_LENGTH).join('').trimEnd() || DEFAULT_SOURCE;
}

/** The sources that Muster itself gives, which each reader sees in their own language. */
const OWN_SOURCES = [
  DEFAULT_SOURCE,
  'employee_referral',
  'resume_upload',
  'email',
  'import',
  'manual',
  'past_candidate',
] as const;

const BRAND_SPELLINGS = new Map([
  ['jobtarget', 'JobTarget'],
  ['talent', 'Talent.com'],
  ['linkedin', 'LinkedIn'],
  ['ziprecruiter', 'ZipRecruiter'],
]);

/** A source is whatever its sender called it: `career_fair` reads as "Career fair", and a host stays as it is. */
export function sourceInWords(source: string, nameOf: (own: (typeof OWN_SOURCES)[number]) => string): string {
  const own = OWN_SOURCES.find((known) => known === (source || DEFAULT_SOURCE));
  if (own) return nameOf(own);
  if (source.includes('.')) return source;
  return (
    BRAND_SPELLINGS.get(source) ??
    source.replaceAll('_', ' ').replace(/^\p{Ll}/u, (first) => first.toUpperCase())
  );
}

export interface Arrival {
  query: Record<string, string | undefined>;
  referrer?: string;
  /** The hosts that are no source: the careers site's own, and the company's. */
  ownHosts: string[];
}

function hostOf(address = ''): string {
  try {
    return new URL(address).hostname.replace(/^www\./, '');
  } catch {
    return '';
  }
}

/** The link's `source`, else its `utm_source`, else the site that the visitor came from. */
export function sourceOf({ query, referrer, ownHosts }: Arrival): string {
  const host = hostOf(referrer);
  const isOwn = ownHosts.some((own) => `.${host}`.endsWith(`.${own.replace(/^www\./, '')}`));
  return sourceName(query.source?.trim() || query.utm_source?.trim() || (isOwn ? '' : host));
}
