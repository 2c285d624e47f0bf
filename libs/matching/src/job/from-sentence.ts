import { phrase, type Words } from '@muster/wording';
import { shorten } from '../language/sentences';
import { COMMON_WEIGHT } from '../language/word-classes';
import type { AdvertSentence } from './advert';
import { asCredential } from './credentials';
import { degreeIn } from './degree';
import { isSpecific, needsOf, termsOf, type Need, type Term } from './needs';
import type { Part, Requirement } from './requirement';

/** The words of the job's title. They are judged once, as the role. */
type TitleKeys = Set<string>;

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const YEARS = new RegExp(
  `\\b(\\d{1,2}|${NUMBER_WORDS.join('|')})(?: \\(\\d\\d?\\))?(?: ?(?:-|–|to) ?\\d{1,2})?(?: ?\\+| or more)? ?(?:years?|yrs?|años|ans|jahren?|anos|anni|jaar)\\b(?![ -](?:degree|program|apprenticeship|contract|college))`,
  'i',
);
/** What an advert says before it gets to the point. */
const PREAMBLE = /^.{0,120}?\b(?:looking for|seeking|seeks|hiring|needs?|buscamos|recherchons|suchen) /i;
const JOINING = /\b(?:to )?join (?:our|the|a|us)\b.{0,60}?(?=[,.]| and | to | with | where |$)/i;
/** In "an engineer who knows Go to build our platform", the end is the work and not a skill. */
const AIM =
  /(?<!able|ability|how|need|have) to (?=(?:build|help|lead|work|run|own|support|design|develop|manage|keep|care|look) )/i;
const MAX_LABEL = 200;
const MAX_NAME = 44;

const addsToTitle = (need: Need, title: TitleKeys): boolean =>
  termsOf([need]).some(({ key }) => !title.has(key));

const isTelling = (needs: Need[]): boolean => termsOf(needs).some(isSpecific);

const capitalise = (text: string): string =>
  /^\p{Ll}+\b(?![.\p{Lu}])/u.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;

/** Each credential and each named skill is judged by itself, and the remaining words together. */
function partsOfNeeds(all: Need[], title: TitleKeys): Part[] {
  const alone = (kind: 'skill' | 'credential', need: Need): Part => ({
    kind,
    needs: [need],
    name: need.text,
    label: need.text,
  });
  const credentials = all.flatMap((need) => asCredential(need) ?? []);
  const needs = all.filter((need) => !asCredential(need) && addsToTitle(need, title));
  const isName = (need: Need): boolean =>
    isTelling([need]) &&
    need.options.every(
      (terms) => terms.length <= 2 && (all.length === 1 || terms.every(({ named }) => named)),
    );
  const rest = needs.filter((need) => !isName(need));
  const name = rest.find((need) => isTelling([need]))?.text;
  return [
    ...credentials.map((need) => alone('credential', need)),
    ...needs.filter(isName).map((need) => alone('skill', need)),
    ...(name
      ? [{ kind: 'statement', needs: rest, name, label: rest.map(({ text }) => text).join(', ') } as const]
      : []),
  ];
}

function partsOf(text: string, title: TitleKeys): Part[] {
  const match = YEARS.exec(text);
  if (!match) return partsOfNeeds(needsOf(text), title);

  const years = Number(match[1]) || NUMBER_WORDS.indexOf(match[1]?.toLowerCase() ?? '') + 1;
  const following = text.slice(match.index + match[0].length);
  const [first, ...others] = needsOf(following);
  const subject = first && isTelling([first]) ? first : undefined;
  // "3 years of Python" also asks for Python, whereas "3 years in a hospital" only says which years count.
  const skill =
    subject && termsOf([subject]).every(({ named, credential }) => named && !credential) ? [subject] : [];
  const name = phrase('requirement.years', { count: years });
  const end = first ? following.indexOf(first.text) + first.text.length : 0;
  const label = first
    ? match[0] + following.slice(0, end) + (/^ experience/.exec(following.slice(end))?.[0] ?? '')
    : name;
  return [
    ...(years > 0 ? [{ kind: 'years', years, subject, name, label } as const] : []),
    ...partsOfNeeds([...needsOf(text.slice(0, match.index)), ...skill, ...others], title),
  ];
}

const asLabel = (words: Words): Words =>
  typeof words === 'string' ? capitalise(shorten(words, MAX_LABEL)) : words;

function dutyIn(text: string, label: string, title: TitleKeys): Requirement[] {
  // Every line of a nurse's resume may say "nurse", so the title's words prove no duty.
  const discounted = (term: Term): Term => (title.has(term.key) ? { ...term, weight: COMMON_WEIGHT } : term);
  const needs = needsOf(text)
    .filter((need) => addsToTitle(need, title))
    .map((need) => ({ ...need, options: need.options.map((terms) => terms.map(discounted)) }));
  if (!isTelling(needs)) return [];
  return [
    {
      kind: 'duty',
      needs,
      label: asLabel(label),
      name: shorten(label, MAX_NAME),
      importance: 'preferred',
    },
  ];
}

export function requirementsIn({ text, purpose }: AdvertSentence, title: TitleKeys): Requirement[] {
  const point = text.replace(PREAMBLE, '').replace(JOINING, '');
  if (purpose === 'duty') return dutyIn(point, text, title);

  const aimAt = PREAMBLE.test(text) ? point.search(AIM) : -1;
  const aim =
    aimAt >= 0 && !/experience|years|must|degree|licen|certif/i.test(point.slice(aimAt))
      ? point.slice(aimAt)
      : '';
  const asked = point.slice(0, point.length - aim.length);
  const degree = degreeIn(asked);
  const parts = [...(degree ? [degree.part] : []), ...partsOf(degree?.rest ?? asked, title)];
  const work = aim.replace(' to ', '');
  return [
    ...parts.map((part) => ({
      ...part,
      importance: purpose,
      name: typeof part.name === 'string' ? shorten(part.name, MAX_NAME) : part.name,
      label: asLabel(parts.length === 1 && !aim ? text : part.label),
    })),
    ...dutyIn(work, work, title),
  ];
}
