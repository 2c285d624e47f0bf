import type { Evidence, ExperienceEntry } from '@muster/contracts';
import { phrase } from '@muster/wording';
import { termsOf, type Need } from '../job/needs';
import type { RequirementOf } from '../job/requirement';
import type { Role } from '../resume/career';
import { coverage, MAX_QUOTES, MET, PARTIAL, strongest, type Finding, type Profile } from './finding';

/** Just reaching the years asked for earns this. The rest comes with up to twice as many. */
const AT_MINIMUM = 0.9;
/** This share of a subject's words counts as mentioning it. */
const MENTION = 0.4;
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

function titleOf({ passages }: Role): Evidence[] {
  const title = passages.find(({ setting }) => setting === 'title') ?? passages[0];
  return title ? [title.evidence] : [];
}

export function judgeRole({ roles }: Profile): Finding {
  return strongest(roles.map((role) => ({ credit: role.relevance, evidence: titleOf(role) })));
}

const showsSubject = ({ options }: Need, keys: Set<string>, share: number): boolean =>
  options.some((terms) => coverage(terms, keys) >= share);

/** Relevant work that does not mention the subject counts in part, since resumes leave much unsaid. */
function shareWithSubject(role: Role, subject: Need, mentioned: boolean): number {
  if (showsSubject(subject, role.keys, 1)) return Math.max(shareOfRole(role), role.helps ? 0 : 0.6);
  return shareOfRole(role) * (showsSubject(subject, role.keys, MENTION) ? 1 : mentioned ? 0.6 : 0.4);
}

export function judgeYears(
  { years: wanted, subject }: RequirementOf<'years'>,
  { roles, passages, now }: Profile,
): Finding {
  const claims = passages.flatMap((passage) => passage.claims).filter(({ standing }) => standing === 'held');
  const mentioned = !subject || claims.some(({ keys }) => showsSubject(subject, keys, MENTION));
  const shareOf = (role: Role): number =>
    subject ? shareWithSubject(role, subject, mentioned) : shareOfRole(role);
  const years = Math.round(10 * yearsIn(roles, now, shareOf)) / 10;
  const ratio = years / wanted;
  const credit = ratio >= 1 ? AT_MINIMUM + (1 - AT_MINIMUM) * Math.min(ratio - 1, 1) : ratio * (MET - 0.01);
  const evidence = roles
    .filter((role) => role.entry.startDate && shareOf(role) > 0)
    .flatMap(titleOf)
    .slice(0, MAX_QUOTES);

  if (years === 0) return { credit, evidence, note: phrase('note.noYears') };
  const span = Math.round(10 * yearsIn(roles, now, (role) => Number(shareOf(role) > 0))) / 10;
  if (mentioned && span - years >= 0.5)
    return { credit, evidence, note: phrase('note.yearsInPart', { count: span, counted: years }) };
  if (mentioned) return { credit, evidence, note: phrase('note.years', { count: years }) };
  // No length of other work makes up for a named specialism; a loose phrase, such as "busy clinic", is no bar.
  const named = termsOf([subject]).some((term) => term.named);
  return {
    credit: Math.min(credit, named ? PARTIAL + 0.1 : AT_MINIMUM),
    evidence,
    note: phrase('note.subjectUnstated', { subject: subject.text }),
  };
}
