import type { Evidence, ExperienceEntry } from '@muster/contracts';
import type { Need } from '../job/needs';
import type { RequirementOf } from '../job/requirement';
import { t } from '../messages';
import type { Role } from '../resume/career';
import { coverage, MAX_QUOTES, MET, PARTIAL, strongest, type Finding, type Profile } from './finding';

/** Just reaching the years asked for earns this. The rest comes with up to twice as many. */
const AT_MINIMUM = 0.9;
const MID_YEAR = 6;

function monthOf(date: string): number {
  const [year = 0, month] = date.split('-').map(Number);
  return year * 12 + (month ? month - 1 : MID_YEAR);
}

/** The first month, and the one after the last. A bare year is taken at its middle. */
function monthsOf({ startDate, endDate }: ExperienceEntry, now: Date): [number, number] {
  if (!startDate) return [0, 0];
  const today = now.getUTCFullYear() * 12 + now.getUTCMonth() + 1;
  const start = monthOf(startDate);
  const end =
    endDate === 'Present' ? today : monthOf(endDate ?? startDate) + Number(endDate?.includes('-') ?? false);
  return [start, Math.min(end > start ? end : start + MID_YEAR, today)];
}

/** Each month counts once, at the share of the most relevant role held in it. */
export function yearsIn(roles: Role[], now: Date, shareOf: (role: Role) => number = shareOfRole): number {
  const months = new Map<number, number>();
  for (const role of roles) {
    const share = shareOf(role);
    const [start, end] = monthsOf(role.entry, now);
    for (let month = start; month < end; month += 1)
      months.set(month, Math.max(months.get(month) ?? 0, share));
  }
  return [...months.values()].reduce((sum, share) => sum + share, 0) / 12;
}

function shareOfRole({ relevance }: Role): number {
  return relevance >= MET ? 1 : Math.max((relevance - PARTIAL) / (MET - PARTIAL), 0);
}

const titleOf = ({ passages }: Role): Evidence[] =>
  (passages.find(({ setting }) => setting === 'title')
    ? passages.filter(({ setting }) => setting === 'title')
    : passages
  )
    .slice(0, 1)
    .map(({ evidence }) => evidence);

export function judgeRole({ roles }: Profile): Finding {
  return strongest(roles.map((role) => ({ credit: role.relevance, evidence: titleOf(role) })));
}

/** Relevant work that does not mention the subject counts in part: resumes leave much unsaid. */
function shareWithSubject(role: Role, { options }: Need, { passages }: Profile): number {
  const shows = (keys: Set<string>): boolean => options.some((terms) => coverage(terms, keys) >= 0.5);
  if (shows(role.keys))
    return Math.max(shareOfRole(role), options.some((terms) => coverage(terms, role.keys) === 1) ? 0.6 : 0);
  const elsewhere = passages.some(({ claims }) =>
    claims.some(({ keys, standing }) => standing === 'held' && shows(keys)),
  );
  return shareOfRole(role) * (elsewhere ? 0.7 : 0.35);
}

export function judgeYears({ years: wanted, subject }: RequirementOf<'years'>, profile: Profile): Finding {
  const shares = new Map(
    profile.roles.map((role) => [
      role,
      subject ? shareWithSubject(role, subject, profile) : shareOfRole(role),
    ]),
  );
  const years = Math.round(10 * yearsIn(profile.roles, profile.now, (role) => shares.get(role) ?? 0)) / 10;
  const ratio = years / wanted;
  return {
    credit: ratio >= 1 ? AT_MINIMUM + (1 - AT_MINIMUM) * Math.min(ratio - 1, 1) : ratio * (MET - 0.01),
    evidence: profile.roles
      .filter((role) => role.entry.startDate && shares.get(role))
      .flatMap(titleOf)
      .slice(0, MAX_QUOTES),
    note: years > 0 ? t('note.years', { count: years }) : t('note.noYears'),
  };
}
