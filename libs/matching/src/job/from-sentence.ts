import { degreesIn } from '../language/degrees';
import { shorten } from '../language/sentences';
import { COMMON_WEIGHT } from '../language/word-classes';
import { t } from '../messages';
import type { AdvertSentence } from './advert';
import { isSpecific, needsOf, termsOf, type Need, type Term } from './needs';
import type { Demand, Importance, Requirement } from './requirement';

type Part = Demand & { name: string };

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const YEARS = new RegExp(
  `\\b(\\d{1,2}|${NUMBER_WORDS.join('|')})(?: \\(\\d\\d?\\))?(?: ?(?:-|–|to) ?\\d{1,2})?(?: ?\\+| or more)? ?(?:years?|yrs?|años|ans|jahren?|anos|anni|jaar)\\b(?![ -](?:degree|program|apprenticeship|contract|college))`,
  'i',
);
const CREDENTIAL_KEYS = new Set(['licens', 'certif', 'credenti', 'registr', 'card', 'ticket']);
const END_OF_SUBJECTS =
  /[;(]|,? (?:and|with|plus) (?:an? |at least |\d|experience|strong|current|valid)|,? (?:is |are )?(?:required|preferred)| with | from /i;
const NO_SUBJECT =
  /\b(?:degree|diploma|(?:a |an |other |closely )?(?:related|similar|relevant|equivalent)(?: \w+){0,2}|field|discipline|higher|of (?:science|arts))\b/gi;
/** What an advert says before it gets to the point. */
const PREAMBLE = /^.{0,120}?\b(?:looking for|seeking|seeks|hiring|needs?) /i;
const JOINING = /\b(?:to )?join (?:our|the|a|us)\b.{0,60}?(?=[,.]| and | to | with | where |$)/i;
const MAX_LABEL = 200;
const MAX_NAME = 44;

function degreeIn(text: string): { part: Part; rest: string } | undefined {
  const degrees = degreesIn(text);
  const unnamed = /\bdegree\b(?! of)/i.exec(text);
  const [lowest = unnamed && { level: 'bachelor' as const, start: unnamed.index, end: unnamed.index }] =
    degrees;
  if (!lowest) return undefined;

  const start = Math.min(lowest.start, ...degrees.map((degree) => degree.start));
  const namesEnd = Math.max(lowest.end, ...degrees.map((degree) => degree.end));
  const tail = text.slice(namesEnd);
  const length = END_OF_SUBJECTS.exec(tail)?.index ?? tail.length;
  const subjects = /\b(?:in|of) (.*)/.exec(tail.slice(0, length))?.[1] ?? '';
  const nursing = /\b(?:[BMA]SN|ADN|DNP)\b/.test(text) ? 'nursing' : '';
  const options = needsOf(`${subjects.replace(NO_SUBJECT, ',')}, ${nursing}`).flatMap((need) => need.options);
  return {
    part: {
      kind: 'degree',
      name: t(`degree.${lowest.level}`),
      level: lowest.level,
      field: options.length > 0 && lowest.level !== 'high-school' ? { options, text: subjects } : undefined,
      orRelatedField: /related|similar|relevant/i.test(text),
      orExperience: /\bor (?:\w+ ){0,3}(?:experience|equivalent)/i.test(text),
    },
    rest: `${text.slice(0, start)}; ${tail.slice(length)}`,
  };
}

/** Narrows a need to its credentials: "RN licence in Ohio" is shown by "RN". Undefined when it asks for none. */
export function asCredential(need: Need, implied = false): Need | undefined {
  const terms = termsOf([need]);
  if (!implied && !terms.some(({ credential, key }) => credential || CREDENTIAL_KEYS.has(key)))
    return undefined;
  const known = need.options.map((option) => option.filter(({ credential }) => credential));
  const plain = need.options.map((option) => option.filter(({ key }) => !CREDENTIAL_KEYS.has(key)));
  const options = (known.flat().length > 0 ? known : plain).filter(({ length }) => length > 0);
  return options.length > 0 ? { ...need, options } : undefined;
}

function partsOfNeeds(needs: Need[], isRequirementOfItsOwn: (need: Need) => boolean): Part[] {
  const parts: Part[] = [];
  const others: Need[] = [];
  for (const need of needs) {
    const credential = asCredential(need);
    if (credential) parts.push({ kind: 'credential', needs: [credential], name: need.text });
    else if (isRequirementOfItsOwn(need)) others.push(need);
  }
  if (!termsOf(others).some(isSpecific)) return parts;
  const isName = ({ options }: Need): boolean =>
    options.every((terms) => terms.length <= 2 && terms.every(({ named }) => named));
  const rest = others.filter((need) => !isName(need));
  const name = (rest.find((need) => termsOf([need]).some(isSpecific)) ?? rest[0])?.text ?? '';
  return [
    ...parts,
    ...others.filter(isName).map((need): Part => ({ kind: 'skill', needs: [need], name: need.text })),
    ...(termsOf(rest).some(isSpecific) ? [{ kind: 'statement', needs: rest, name } as const] : []),
  ];
}

function partsOf(sentence: string, addsToTitle: (need: Need) => boolean): Part[] {
  const degree = degreeIn(sentence);
  const text = degree?.rest ?? sentence;
  const degrees = degree ? [degree.part] : [];
  const match = YEARS.exec(text);
  if (!match) return [...degrees, ...partsOfNeeds(needsOf(text), addsToTitle)];

  const years = Number(match[1]) || NUMBER_WORDS.indexOf(match[1]?.toLowerCase() ?? '') + 1;
  const [subject, ...after] = needsOf(text.slice(match.index + match[0].length));
  const narrows = subject && termsOf([subject]).some(isSpecific);
  // "3 years of Python" also asks for Python, whereas "3 years in a hospital" only says which years count.
  const alsoSkill = narrows && termsOf([subject]).every(({ named, credential }) => named && !credential);
  const needs = [...needsOf(text.slice(0, match.index)), ...(alsoSkill ? [subject] : []), ...after];
  const name = t('requirement.years', { count: years });
  const counted: Part[] =
    years > 0 ? [{ kind: 'years', years, subject: narrows ? subject : undefined, name }] : [];
  return [...degrees, ...counted, ...partsOfNeeds(needs, addsToTitle)];
}

const capitalise = (text: string): string =>
  /^\p{Ll}+\b(?![.\p{Lu}])/u.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;

/** `titleKeys` are the words of the job's title, which are judged once, as the role. */
export function requirementsIn({ text, purpose }: AdvertSentence, titleKeys: Set<string>): Requirement[] {
  const point = text.replace(PREAMBLE, '').replace(JOINING, '');
  const label = capitalise(shorten(text, MAX_LABEL));
  const addsToTitle = (need: Need): boolean => termsOf([need]).some(({ key }) => !titleKeys.has(key));

  if (purpose === 'duty') {
    // Every line of a nurse's resume may say "nurse", so the title's words prove no duty.
    const discounted = (term: Term): Term =>
      titleKeys.has(term.key) ? { ...term, weight: COMMON_WEIGHT } : term;
    const needs = needsOf(point)
      .filter(addsToTitle)
      .map((need) => ({ ...need, options: need.options.map((terms) => terms.map(discounted)) }));
    const telling = termsOf(needs).some(isSpecific);
    return telling
      ? [{ kind: 'duty', needs, label, name: shorten(text, MAX_NAME), importance: 'preferred' }]
      : [];
  }

  const importance: Importance = purpose;
  const parts = partsOf(point, addsToTitle);
  return parts.map((part, index) => {
    const whole = parts.length === 1 || (index === 0 && (part.kind === 'years' || part.kind === 'degree'));
    const own = 'needs' in part ? part.needs.map((need) => need.text).join(', ') : part.name;
    return {
      ...part,
      importance,
      name: shorten(part.name, MAX_NAME),
      label: whole ? label : capitalise(shorten(own, MAX_LABEL)),
    };
  });
}
