import { COMMON_ABROAD, FILLER_ABROAD } from './abroad';
import { isFunctionWord, type Language } from './detect';
import { stem } from './stem';
import { isUnspaced, type Form } from './tokens';

const stems = (list: string): Set<string> => new Set(list.trim().split(/\s+/).map(stem));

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
  know least plus apply duty involve expect welcome needed offer person comfort enjoy love thrive busy growing exciting
  reliable punctual hardworking proactive month hour week necessary need permanent usually`);

/** Found in the resumes of every trade, so they prove little by themselves. */
const COMMON =
  stems(`activity administer agent analyse application area assessment assist assistant associate build business
  carry check clerk client closely collaborate communicate company complete conduct consultant coordinate create customer daily
  data deliver department design develop director document engineer ensure environment equipment executive facility follow
  full general handle high identify implement improve information issue large lead level maintain manage meet member
  modern monitor monthly office officer operate organise oversee participate people perform plan practice prepare problem
  procedure process product program project provide quality read report representative review run service set shift site
  share small software solution solve specialist staff standard state supervise support system task team technical technician
  technology time tool train unit various accurate appropriate best care change communication complex control efficient end
  first group key line local multiple order part place regular request respond result safe schedule senior junior timely
  update written weekly worker write
  achieve adjust advise agree annual answer approve arrange attend calculate choose collect compile confirm contribute deal decide
  define direct discuss establish evaluate explain family finish gather guide inform liaise log morning night obtain
  paperwork present produce progress propose receive recommend record reduce resolve return routine select send start
  submit suggest visit yearly alongside along around colleague detailed external internal main member public range relationship`);

export const COMMON_WEIGHT = 0.3;

/** In any language, the shortest words are the commonest. */
function weightAbroad({ text, word }: Form, language: Language): number {
  if (FILLER_ABROAD.test(word)) return 0;
  if (COMMON_ABROAD.test(word)) return COMMON_WEIGHT;
  if (isUnspaced(word) || /\p{Lu}.*[\p{Lu}\d]/u.test(text)) return 1;
  // Where words are single syllables, their accents do the work of more letters.
  const { length } = language === 'other' && word.length <= 3 ? text.normalize('NFD') : word;
  return length > 3 ? 1 : length === 3 ? COMMON_WEIGHT : 0;
}

/** How much finding this word says, from 0 to 1. */
export function weightOf(form: Form, language: Language): number {
  const { text, word, key } = form;
  if (key.endsWith('!')) return 1;
  if (word.length < 2 || /^\d{1,2}$|^\d+(?:st|nd|rd|th|e|er)$/.test(word)) return 0;
  const abbreviation = /^\p{Lu}{2,3}$/u.test(text) && !isFunctionWord(word, 'en');
  if ((isFunctionWord(word, language) && !abbreviation) || FILLER.has(key)) return 0;
  if (COMMON.has(key) || /^\d+$/.test(word)) return COMMON_WEIGHT;
  return language === 'en' ? 1 : weightAbroad(form, language);
}

const CREDENTIAL_WORD =
  /^(?:licen[sczt](?!iat|jat)|lizenz|[csz]ert[iy]fi|credential|registration$|accredit|ticket$|card$|permis$|permit$|permiso|carnet?$|habilita|patentino|abilitazione|nachweis|uprawnien|legitimation|behorighet|sertifika|belgesi|сертифи|удостоверен|лиценз|资格|証明|免許)/;

/** Whether the word makes something a licence or a certificate. */
export const isCredentialWord = (word: string): boolean => CREDENTIAL_WORD.test(word);
