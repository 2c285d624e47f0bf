import { EDUCATION_LEVELS, type EducationLevel } from '@muster/contracts/plain';
import { phrasesOf } from '../language/concepts';
import type { Language } from '../language/detect';
import { isCredential } from './credentials';
import { isSpecific, needsOf, termOf, termsOf, type Need } from './needs';
import type { JobToMatch, Requirement, RequirementOf } from './requirement';
import { languageOfJob, requirementsOf } from './requirements';
import { tidyJob } from './tidy';

export interface SuggestedCriteria {
  requiredSkills: string[];
  preferredSkills: string[];
  minYears?: number;
  preferredYears?: number;
  minimumLevel?: EducationLevel;
  preferredFields: string[];
}

const MAX_SUGGESTIONS = 25;
const MAX_SKILL_WORDS = 3;
const MAX_CREDENTIAL_WORDS = 5;
const MAX_NAME_LENGTH = 100;
const MAX_YEARS = 60;

/** Products and standards that the vocabulary lacks: DATEV, SolidWorks. */
const COINED = /^(?!CV$)\p{L}+\p{Lu}/u;
/** Outside English, the reading leaves some articles before a name, and a wish after it. */
const NOT_THE_NAME =
  /^(?:eine[mnrs]?|über) | (?:von Vorteil|wünschenswert|(?:est |serait )?un atout|souhaitée?s?|valorable|deseable)$/gi;

/** The known names in a need. A choice stays a choice, or is dropped if one of its options has no name. */
function knownNamesIn({ text, options }: Need, language: Language): string[] {
  const written = new Map(
    phrasesOf(text, language)
      .filter(({ concept, tokens }) => concept ?? COINED.test(tokens[0].text))
      .map((phrase) => [
        termOf(phrase, language).key,
        text.slice(phrase.tokens[0].start, phrase.tokens.at(-1)?.end),
      ]),
  );
  const names = options.map((terms) => terms.flatMap(({ key }) => written.get(key) ?? []));
  if (names.some(({ length }) => length === 0)) return [];
  return names.length > 1
    ? [
        distinct(
          names.map((option) => option.join(' ')),
          language,
        ).join(' or '),
      ]
    : names.flat();
}

/** A listed skill must be found whole in a resume, so of a sentence only the names in it are offered. */
function namesOf(need: Need, { kind, label }: Requirement, language: Language): string[] {
  const text = need.text.replace(NOT_THE_NAME, '');
  const words = text.split(' ').length / need.options.length;
  if (kind === 'skill' && words <= MAX_SKILL_WORDS) return [text];
  if (kind === 'credential' && !termsOf([need]).some(isCredential))
    return words <= MAX_CREDENTIAL_WORDS ? [text] : [];
  // In a duty, a lone ordinary word is mostly its verb.
  const isOrdinary = (name: string): boolean =>
    /^\p{Ll}+$/u.test(name) || String(label).startsWith(`${name} `);
  return knownNamesIn(need, language).filter((name) => kind !== 'duty' || !isOrdinary(name));
}

const capitalised = (name: string): string =>
  name.replace(/^\p{Ll}(?=[\p{Ll}’'-]+(?: |$))/u, (initial) => initial.toUpperCase());

function namesIn(requirement: Requirement, language: Language): string[] {
  if (!('needs' in requirement) || requirement.listed) return [];
  return requirement.needs
    .flatMap((need) => namesOf(need, requirement, language))
    .filter(({ length }) => length <= MAX_NAME_LENGTH)
    .map(capitalised);
}

/** "BLS" and "basic life support" are one suggestion. */
function distinct(names: string[], language: Language, seen = new Set<string>()): string[] {
  return names.filter((name) => {
    const terms = termsOf(needsOf(name, language)).filter(isSpecific);
    const identity = terms.map(({ key }) => key).join(' ') || name.toLowerCase();
    return !seen.has(identity) && seen.add(identity);
  });
}

function mostYears(requirements: Requirement[]): number | undefined {
  const years = requirements.map((asked) =>
    asked.kind === 'years' && asked.years <= MAX_YEARS ? asked.years : 0,
  );
  return Math.max(0, ...years) || undefined;
}

const fieldsOf = ({ field }: RequirementOf<'degree'>): string[] =>
  (field?.text ?? '')
    .split(/,|\/| or /)
    .map((name) => name.trim())
    .filter(
      (name) =>
        name && name.length <= MAX_NAME_LENGTH && !/related|similar|relevant|equivalent|higher/i.test(name),
    );

/** What a job's own fields ask for, as criteria that a recruiter can accept. */
export function criteriaIn(advertised: Omit<JobToMatch, 'aiCriteria'>): SuggestedCriteria {
  const job = tidyJob({ ...advertised, aiCriteria: undefined });
  const language = languageOfJob(job);
  const all = requirementsOf(job, language);
  const required = all.filter(({ importance }) => importance === 'required');
  const preferred = all.filter(({ importance }) => importance !== 'required');
  const degrees = all.filter((asked) => asked.kind === 'degree');
  const [minYears, preferredYears = 0] = [mostYears(required), mostYears(preferred)];

  // Required skills in the criteria replace the job's list, so all of that list is offered.
  const { skills = [] } = advertised;
  const seen = new Set<string>();
  distinct(skills, language, seen);
  const offered = (from: Requirement[]): string[] =>
    distinct(
      from.flatMap((asked) => namesIn(asked, language)),
      language,
      seen,
    ).slice(0, MAX_SUGGESTIONS);

  return {
    requiredSkills: [...new Set(skills), ...offered(required)],
    preferredSkills: offered(preferred),
    minYears,
    preferredYears: preferredYears > (minYears ?? 0) ? preferredYears : undefined,
    // As a criterion, the level would lose its "or equivalent experience".
    minimumLevel: EDUCATION_LEVELS.find((level) =>
      degrees.some(
        (degree) => degree.level === level && degree.importance === 'required' && !degree.orExperience,
      ),
    ),
    preferredFields: distinct(degrees.flatMap(fieldsOf), language).slice(0, MAX_SUGGESTIONS),
  };
}
