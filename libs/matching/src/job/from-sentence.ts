import { phrase, type Words } from '@muster/wording';
import type { Language } from '../language/detect';
import { shorten } from '../language/sentences';
import { COMMON_WEIGHT } from '../language/word-classes';
import type { AdvertSentence } from './advert';
import { asCredential, isCredential } from './credentials';
import { degreeIn } from './degree';
import { isSpecific, needsOf, termsOf, type Need, type Term } from './needs';
import type { Part, Requirement } from './requirement';
import { yearsAskedIn } from './years';

/** What the reading of one sentence needs to know of the whole job. */
export interface Context {
  language: Language;
  /** The words of the job's title. They are judged once, as the role. */
  titleKeys: Set<string>;
}

/** What an advert says before it gets to the point. */
const PREAMBLE =
  /^.{0,120}?\b(?:looking for|seeking|seeks|hiring|(?<=^\S+ |^our \S+ |\bwe |\byou |ll )needs?|buscamos|recherchons|suchen) /i;
const JOINING = /\b(?:to )?join (?:our|the|a|us)\b.{0,60}?(?=[,.]| and | to | with | where |$)/i;
/** In "an engineer who knows Go to build our platform", the end is the work and not a skill. */
const AIM =
  /(?<!able|ability|how|need|have) to (?=(?:build|help|lead|work|run|own|support|design|develop|manage|keep|care|look) )/i;
const MAX_LABEL = 200;
const MAX_NAME = 44;

const addsToTitle = (need: Need, { titleKeys }: Context): boolean =>
  termsOf([need]).some(({ key }) => !titleKeys.has(key));

const isTelling = (needs: Need[]): boolean => termsOf(needs).some(isSpecific);

const capitalise = (text: string): string =>
  /^\p{Ll}+\b(?![.\p{Lu}])/u.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;

/** Each credential and each named skill is judged by itself, and the remaining words together. */
function partsOfNeeds(all: Need[], context: Context): Part[] {
  const alone = (kind: 'skill' | 'credential', need: Need): Part => ({
    kind,
    needs: [need],
    name: need.text,
    label: need.text,
  });
  const credentials = all.flatMap((need) => asCredential(need) ?? []);
  const needs = all.filter((need) => !asCredential(need) && addsToTitle(need, context));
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

function partsOf(text: string, context: Context): Part[] {
  const { language } = context;
  const asked = yearsAskedIn(text);
  if (!asked) return partsOfNeeds(needsOf(text, language), context);

  const { years } = asked;
  const following = text.slice(asked.end);
  const [first, ...others] = needsOf(following, language);
  const subject = first && isTelling([first]) ? first : undefined;
  // "3 years of Python" also asks for Python, whereas "3 years in a hospital" only says which years count.
  const skill =
    subject && termsOf([subject]).every((term) => term.named && !isCredential(term)) ? [subject] : [];
  const name = phrase('requirement.years', { count: years });
  const end = first ? following.indexOf(first.text) + first.text.length : 0;
  const label = first
    ? text.slice(asked.start, asked.end) +
      following.slice(0, end) +
      (/^ experience/.exec(following.slice(end))?.[0] ?? '')
    : name;
  return [
    ...(years > 0 ? [{ kind: 'years', years, subject, name, label } as const] : []),
    ...partsOfNeeds([...needsOf(text.slice(0, asked.start), language), ...skill, ...others], context),
  ];
}

const asLabel = (words: Words): Words =>
  typeof words === 'string' ? capitalise(shorten(words, MAX_LABEL)) : words;

function dutyIn(text: string, label: string, context: Context): Requirement[] {
  // Every line of a nurse's resume may say "nurse", so the title's words prove no duty.
  const discounted = (term: Term): Term =>
    context.titleKeys.has(term.key) ? { ...term, weight: COMMON_WEIGHT } : term;
  const needs = needsOf(text, context.language)
    .filter((need) => addsToTitle(need, context))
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

export function requirementsIn({ text, purpose }: AdvertSentence, context: Context): Requirement[] {
  const point = text.replace(PREAMBLE, '').replace(JOINING, '');
  if (purpose === 'duty') return dutyIn(point, text, context);

  const aimAt = PREAMBLE.test(text) ? point.search(AIM) : -1;
  const aim =
    aimAt >= 0 && !/experience|years|must|degree|licen|certif/i.test(point.slice(aimAt))
      ? point.slice(aimAt)
      : '';
  const asked = point.slice(0, point.length - aim.length);
  const degree = degreeIn(asked, context.language);
  const parts = [...(degree ? [degree.part] : []), ...partsOf(degree?.rest ?? asked, context)];
  const work = aim.replace(' to ', '');
  return [
    ...parts.map((part) => ({
      ...part,
      importance: purpose,
      name: typeof part.name === 'string' ? shorten(part.name, MAX_NAME) : part.name,
      label: asLabel(parts.length === 1 && !aim ? text : part.label),
    })),
    ...dutyIn(work, work, context),
  ];
}
