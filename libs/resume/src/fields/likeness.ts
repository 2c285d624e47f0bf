import { fold, wordsOf } from '../layout/words';
import { LEGAL_FORMS, ORGANISATION_ENDING, ORGANISATIONS } from './vocabulary/employers';
import { AGENT_ENDING, isOccupation, TITLE_WORDS } from './vocabulary/occupations';

const SELF_EMPLOYED =
  /^(?:self[ -]employed|freelance|selbstst?andig|autonom[oa]|independent|liber[oa] professionista)$/;
/** Where the head of a name ends: "Director of Nursing" is a director, and "Clinique du Parc" a clinic. */
const COMPLEMENT = /[,(]| (?:of|for|in|on|to|de|del|du|des|di|da|do|em|en|für|im|[-–]) /;
const OPENS_AS_EMPLOYER =
  /^(?:ООО|ОАО|АО|ТОВ|PT\.?|SARL|SAS|UAB|M\/[sS]\.?|F\.lli|Dr\.|(?:City|CITY|State|Town) (?:of|OF)) /;
const LONG_LEGAL_FORM = /\b(?:z ?o\. ?o|s\. r\. o|de C\.? ?V)\.?$/i;
const BRAND = /\p{Ll}\p{Lu}|['’]s\b|\.(?:com|io)\b|^The |^St\.? | & /u;

const isOrganisation = (word: string): boolean =>
  ORGANISATIONS.has(word) || ORGANISATION_ENDING.test(word.slice(-16));

export const namesRole = (text: string): boolean => wordsOf(text).some(isOccupation);

export const isLegalForm = (text: string): boolean =>
  text.length < 20 && LEGAL_FORMS.has(fold(text).replace(/[. ]/g, ''));

export const endsInLegalForm = (text: string): boolean =>
  isLegalForm(text.slice(text.lastIndexOf(' ') + 1)) || LONG_LEGAL_FORM.test(text.slice(-14));

export const namesOrganisation = (text: string): boolean =>
  wordsOf(text).some(isOrganisation) || endsInLegalForm(text);

/**
 * Above zero for a job title and below for an employer; from 2 either way, the vocabulary has spoken.
 * The last word decides "School Nurse" and "Baker Hospital".
 */
export function titleLikeness(text: string): number {
  if (endsInLegalForm(text) && text.includes(' ')) return -5;
  if (OPENS_AS_EMPLOYER.test(text)) return -4;
  if (SELF_EMPLOYED.test(fold(text))) return -1;
  const words = wordsOf(text);
  const head = wordsOf(text.split(COMPLEMENT, 1)[0] ?? '');
  const [first = '', last = first] = [head[0], head.at(-1)];
  const [role, organisation] = [words.some(isOccupation), words.some(isOrganisation)];
  if (isOccupation(last)) return organisation ? 3 : 4;
  if (isOrganisation(last)) return isOccupation(first) ? 0 : role ? -2 : -3;
  if (isOccupation(first)) return 3;
  if (isOrganisation(first)) return -2.5;
  return (
    2 * Number(role) -
    1.2 * Number(organisation) +
    1.2 * Number(words.some((word) => TITLE_WORDS.has(word))) +
    0.5 * Number(AGENT_ENDING.test(last) || (AGENT_ENDING.test(first) && / \p{Ll}/u.test(text))) +
    0.4 * Number(/ \p{Ll}{4}/u.test(text)) -
    0.6 * Number(BRAND.test(text)) -
    0.3 * Number(words.length === 1)
  );
}
