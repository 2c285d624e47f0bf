import type { Evidence } from '@muster/contracts';
import { phrase } from '@muster/wording';
import { coverage, type Shown } from '../job/lexicon';
import type { Need } from '../job/needs';
import type { RequirementOf } from '../job/requirement';
import { mergedClaims, shareOfRole, type Role } from '../resume/career';
import { yearsIn } from '../resume/months';
import { between, ramp } from '../scale';
import { MAX_QUOTES, MET, NOTHING, PARTIAL, strongest, type Finding, type Profile } from './finding';

/** Just reaching the years asked for earns this. The rest comes with more of them. */
const AT_MINIMUM = 0.88;
/** This share of a subject's words counts as mentioning it. */
const MENTION = 0.5;
/** The share of a like role's credit that its first day earns. Most of the rest comes in as many years as `SEASONING`. */
const NEW_TO_IT = 0.78;
const SEASONING = 3.5;
const STUDY_ALONE = 0.25;
/** A neighbouring trade that the vocabulary lacks shows only in a few shared tasks. They earn little, but not nothing. */
const FAINT_LIKENESS = 0.04;
const MOVED_ON = 0.9;

function titleOf({ passages }: Role): Evidence[] {
  const title = passages.find(({ setting }) => setting === 'title') ?? passages[0];
  return title ? [title.evidence] : [];
}

export function judgeRole({ roles, years, freshness, study }: Profile): Finding {
  const depth = between(NEW_TO_IT, 1, 1 - Math.exp(-years / SEASONING));
  const studied = STUDY_ALONE * (study?.likeness ?? 0);
  const note = freshness < MOVED_ON ? phrase('note.movedOn') : undefined;
  return strongest([
    ...roles.map((role) => ({
      shown: role.relevance >= FAINT_LIKENESS ? Math.max(role.relevance, PARTIAL) : 0,
      credit: role.relevance * depth * freshness,
      evidence: titleOf(role),
      note,
    })),
    study
      ? { shown: studied, credit: studied, evidence: [study.passage.evidence], note: phrase('note.studied') }
      : NOTHING,
  ]);
}

const shareShown = ({ options }: Need, shown: Shown): number =>
  Math.max(...options.map((terms) => coverage(terms, shown)));

/** An occupation is judged as the role, and a loose phrase, such as "busy clinic", has many other names. */
const isSpecialism = (subject: Need): boolean =>
  subject.options.every((terms) => terms.some(({ named, concept }) => named && !concept?.occupation));

/** Relevant work that does not mention the subject counts in part, since resumes leave much unsaid. */
function shareWithSubject(role: Role, subject: Need, mentioned: boolean): number {
  const share = shareShown(subject, role.shown);
  if (share === 1) return Math.max(shareOfRole(role), 0.6 * ramp(role.relevance, 0.25, 0.6));
  const unsaid = !isSpecialism(subject) ? 0.8 : mentioned ? 0.6 : 0.4;
  return shareOfRole(role) * (share >= MENTION ? 1 : unsaid);
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

export function judgeYears(
  { years: wanted, subject }: RequirementOf<'years'>,
  { roles, passages, freshness }: Profile,
): Finding {
  const mentioned = !subject || shareShown(subject, mergedClaims(passages)) >= MENTION;
  const shares = new Map(
    roles.map((role) => [role, subject ? shareWithSubject(role, subject, mentioned) : shareOfRole(role)]),
  );
  const shareOf = (role: Role): number => shares.get(role) ?? 0;
  const exact = yearsIn(roles, shareOf);
  const years = tenths(exact);
  const earned =
    years >= wanted ? between(AT_MINIMUM, 1, ramp(exact / wanted, 1, 2.5)) : (exact / wanted) * (MET - 0.01);
  // No length of other work makes up for a named specialism.
  const most = mentioned ? 1 : isSpecialism(subject) ? 0.45 : AT_MINIMUM;
  // Nor do many years in a neighbouring trade add up to a few in this one.
  const nearest = Math.max(0, ...roles.map(shareOfRole)) ** 2;
  const shown = Math.min(earned * nearest, most);
  const evidence = roles
    .filter((role) => role.entry.startDate && shareOf(role) > 0)
    .flatMap(titleOf)
    .slice(0, MAX_QUOTES);
  const finding = { shown, credit: shown * freshness, evidence };

  if (years === 0) return { ...finding, note: phrase('note.noYears') };
  if (!mentioned && isSpecialism(subject))
    return { ...finding, note: phrase('note.subjectUnstated', { subject: subject.text }) };
  const span = tenths(yearsIn(roles, (role) => Number(shareOf(role) > 0)));
  if (span - years >= 0.5)
    return { ...finding, note: phrase('note.yearsInPart', { count: span, counted: years }) };
  return { ...finding, note: phrase('note.years', { count: years }) };
}
