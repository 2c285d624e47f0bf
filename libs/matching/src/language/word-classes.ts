import { stem } from './stem';
import type { Token } from './tokens';

const words = (list: string): string[] => list.trim().split(/\s+/);
const stems = (list: string): Set<string> => new Set(words(list).map(stem));

/** The commonest small words of each language. They carry no meaning, and they tell which language a text is in. */
export const FUNCTION_WORDS = {
  en: words(`a about across all also an and any are as at be been both but by can do each etc for from has have how i if in
    into is it its least like may more most must my no not of on one or other our over own per plus should so some such than that
    the their them then they this through to under up us very via we well what when where which while who will with within
    would you your eg ie two three four five six seven eight nine ten`),
  es: words('al como con de del el en es la las los o para por que se su sus un una y'),
  fr: words('au aux avec dans de des du en est et la le les nous ou par pour que sur un une vous'),
  de: words(
    'als am auf bei das dem den der des die ein eine einen fur im ist mit oder sie sind und von wir zu zum zur',
  ),
  pt: words('ao com da das de dos e em na nas nos os ou para por que um uma'),
  it: words('che con dei del della delle di e gli il la le nel nella per un una'),
  nl: words('bij een en het je met naar op te van voor wij zijn'),
};
const FUNCTION_WORD_SET = new Set(Object.values(FUNCTION_WORDS).flat());

/** How adverts ask for things, and the virtues that every advert asks for and no resume can show. */
const FILLER =
  stems(`ability able active advantage advantageous applicant asset attention attitude background basic bonus
  bring candidate capable comfortable command competent confident current deep demonstrable demonstrated dependable desirable
  desired detail effective enthusiastic equivalent essential excellent exceptional experience expert expertise exposure
  extensive familiar familiarity fast-paced flexible fluency fluent friendly good grasp great hands help highly hiring hold
  ideal ideally include independently interpersonal join knowledge knowledgeable looking mandatory minimum mindset
  motivated need new nice obtain opportunity oriented outstanding paced passion passionate player position positive possess
  practical preferably preferred previous prior professional proficiency proficient proven qualification recent record related
  relevant require responsibility responsible role seek self similar skill skilled solid someone starter strong successful
  talented thorough track understanding unrestricted use used using valid verbal want willing willingness work year yrs
  ethic eager fast day every take keep make get
  menos moins mindestens requieren requiere experiencia conocimiento conocimientos anos buscamos requisitos connaissance connaissances maitrise ans recherchons
  erfahrung berufserfahrung kenntnisse jahre suchen gute conhecimento esperienza conoscenza anni ervaring kennis jaar`);

/** Found in the resumes of every trade, so they prove little by themselves. */
const COMMON =
  stems(`activity administer agent analyse application area assessment assist assistant associate build business
  carry check clerk client closely collaborate communicate company complete conduct consultant coordinate create customer daily
  data deliver department design develop director document engineer ensure environment equipment executive facility follow
  full general handle high identify implement improve information issue large lead level maintain manage meet member
  modern monitor monthly office officer operate organise oversee participate people perform plan practice prepare problem
  procedure process product program project provide quality read report representative review run service set shift site
  share small software solution solve specialist staff standard state supervise support system task team technical technician
  technology time tool train unit various weekly worker write`);

export const COMMON_WEIGHT = 0.3;

/** How much finding this word says, from 0 to 1. */
export function weightOf({ text, word, key }: Token): number {
  if (key.endsWith('!')) return 1;
  const abbreviation = /^\p{Lu}{2,3}$/u.test(text) && !FUNCTION_WORDS.en.includes(word);
  if ((FUNCTION_WORD_SET.has(word) && !abbreviation) || FILLER.has(key)) return 0;
  if (word.length < 2 || /^\d{1,2}$/.test(word)) return 0;
  return COMMON.has(key) ? COMMON_WEIGHT : 1;
}
