import {
  ABOUT_EMPLOYER_ABROAD,
  ASKS_ABROAD,
  OFFERS_ABROAD,
  SEEKS_ABROAD,
  WISHES_ABROAD,
} from '../language/abroad';
import { phrasesOf } from '../language/concepts';
import type { Language } from '../language/detect';
import { sentencesOf } from '../language/sentences';
import { fold } from '../language/tokens';
import { yearsAskedIn } from './years';

export type Purpose = 'required' | 'preferred' | 'duty' | 'boilerplate';

export interface AdvertSentence {
  text: string;
  purpose: Exclude<Purpose, 'boilerplate'>;
}

const HEADINGS: [Purpose, RegExp][] = [
  ['preferred', /nice to have|good to have|preferred|desirable|bonus points/],
  [
    'duty',
    /responsibilit|duties|you.{0,6} (?:do|be doing)|(?:the|this|your) (?:role|job|position)|day to day|funciones|tareas|missions?$|aufgaben|mansioni|atividades|responsabili/,
  ],
  [
    'required',
    /requirement|required|qualification|must.have|essential|skills|about you|who you are|you.{0,6} (?:bring|need|have)|looking for|requisit|profil|perfil|anforderung/,
  ],
  [
    'boilerplate',
    /benefit|perks|we offer|about |who we are|why |compensation|salary|^pay|equal|to apply|in it for|our (?:company|values|story|culture)|uber uns|sobre nosotros|qui sommes|chi siamo/,
  ],
];

const PERKS =
  /\b(?:we offer|benefits (?:include|package)|(?:great|full|excellent|generous) benefits|401\(?k|pto|paid (?:time|leave|holidays?|vacation|parental)|(?:health|dental|medical|life) insurance|dental,? and vision|competitive (?:pay|salary|wages?|compensation)|salary|sign-?on bonus|pension|stock options|tuition|per hour|equal opportunity|regardless of|reasonable accommodation|to apply|apply (?:now|today)|send (?:us )?your)\b|[$€£]\d/;
/** Conditions that a resume does not speak to, and that a score must not guess at. */
const CONDITIONS =
  /\b(?:authori[sz]ed to work|work authori[sz]ation|right to work|eligible to work|visa|citizen|background check|drug (?:test|screen)|years (?:old|of age)|(?:able|ability) to (?:lift|stand|travel|commute|work (?:night|weekend|shift|flexible))|willing(?:ness)? to|availab(?:le|ility) (?:to|for|on)|reliable transport|no (?:\w+ ){0,3}(?:is )?(?:required|needed|necessary)|not (?:required|needed|necessary))/;
/** Where and on what terms the work is done, and how to apply. A score must not favour those who name the town. */
const TERMS =
  /^(?:(?:the|this) (?:job|role|position) is (?:based|located)|es un puesto|el (?:trabajo es|lugar de trabajo)|para presentar su|le poste est|il s.agit d.(?:un stage|une mission)|le travail se fait|lieu de travail|pour postuler|es ist eine? |die stelle ist|sie arbeiten (?:teils )?(?:vor ort|remote)|(?:der )?arbeitsort|bewerben sie sich|wir freuen uns)/;
const ABOUT_EMPLOYER =
  /^(?:we|our|at [^,]{1,40}, we|founded|since|established|this is an?)\b|^[^,]{1,50}? (?:is|are) (?:an?|the|one of)\b|\b(?:has been|have been|has served|since (?:19|20)\d\d)\b/;
const EMPLOYERS_AGE =
  /\b(?:[2-9]\d|\d{3})\+? years|years (?:in business|ago|running)|^for (?:over|more than|nearly) /;
const SEEKS = /\b(?:looking for|seeking|seeks|hiring|we need|needs? an?|we want|we require)\b/;
const ABOUT_THE_JOB = /\b(?:you|must|required|essential|use|stack|ideal)\b/;
const YOU_WILL_DO = /\byou(?:.ll| will) (?!get|receive|earn|enjoy|have|be paid|also)/;
const MIN_SKILLS_OF_WORK = 3;
const INSISTS = /\b(?:must|required)\b/;
const ASKS =
  /\b(?:must|required?|requires|essential|you(?:.ll| will| should)? (?:need|have|bring|hold|know)|should have|experienced? (?:with|in|of|using|as)|years|knowledge of|proficien|familiar|skilled|skills|fluent|degree|licen[sc]e|certifi|ideal candidate|knows? )/;
const WISHES =
  /\b(?:preferred|a (?:big |strong )?plus|a bonus|nice to have|desirable|desired|an (?:advantage|asset)|advantageous|helpful)\b|^(?:ideally|preferably|bonus)/;

/** What Markdown, or a copy of a page's source, leaves in plain text. */
const plainText = (text: string): string =>
  text.replaceAll('**', '').replaceAll('&amp;', '&').replaceAll('&nbsp;', ' ');

const tidy = (line: string): string =>
  line
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:[-–*•·▪#]{1,4}|\d{1,2}[.)] ) ?/, '');

/** "A degree is required; a master's is a plus" asks two things, with different force. */
const clausesOf = (line: string): string[] =>
  sentencesOf(line)
    .flatMap(({ start, end }) =>
      line
        .slice(start, end)
        .split(/; |；|(?<=required|essential), (?:and |but )?| \((?=[^()]{1,80} (?:preferred|a plus)\))/i),
    )
    .map((clause) => (clause.includes('(') ? clause : clause.replace(/\)\.?$/, '')));

function cuesOf(
  sentence: string,
  language: Language,
): Record<'asks' | 'seeks' | 'wishes' | 'perks' | 'story', boolean> {
  const text = fold(sentence);
  const has = (english: RegExp, abroad: RegExp): boolean =>
    english.test(text) || (language !== 'en' && abroad.test(text));
  return {
    asks: has(ASKS, ASKS_ABROAD) || yearsAskedIn(sentence) !== undefined,
    seeks: has(SEEKS, SEEKS_ABROAD),
    wishes: has(WISHES, WISHES_ABROAD),
    perks: has(PERKS, OFFERS_ABROAD),
    story: has(ABOUT_EMPLOYER, ABOUT_EMPLOYER_ABROAD),
  };
}

/** "Our nurses triage arrivals and start IVs" tells of the work, though it begins like the employer's story. */
const namesWork = (sentence: string, language: Language): boolean =>
  phrasesOf(sentence, language).filter(({ concept }) => concept && !concept.occupation).length >=
  MIN_SKILLS_OF_WORK;

/** A sentence with no cue that is known is taken for a duty, so that any language gives something to match. */
function purposeOf(sentence: string, section: Purpose | undefined, language: Language): Purpose {
  const text = fold(sentence);
  const { asks, seeks, wishes, perks, story } = cuesOf(sentence, language);
  const slogan = text.endsWith('!') && !asks && !seeks;
  if (slogan || CONDITIONS.test(text) || (TERMS.test(text) && !asks)) return 'boilerplate';
  if (section === 'required' || section === 'preferred') {
    if (perks && !asks) return 'boilerplate';
    return wishes ? 'preferred' : section;
  }
  // A payroll clerk's duties speak of salaries and pensions.
  if ((perks && section !== 'duty' && !YOU_WILL_DO.test(text)) || EMPLOYERS_AGE.test(text))
    return 'boilerplate';
  if (section === 'boilerplate' && !seeks) return 'boilerplate';
  if (wishes) return 'preferred';
  if (story && !seeks && !ABOUT_THE_JOB.test(text))
    return namesWork(sentence, language) ? 'duty' : 'boilerplate';
  return (section === 'duty' ? INSISTS.test(text) : asks) ? 'required' : 'duty';
}

const HEADINGS_ABROAD: [Purpose, RegExp][] = [
  ['preferred', WISHES_ABROAD],
  ['boilerplate', OFFERS_ABROAD],
  ['required', ASKS_ABROAD],
];

function headingOf(line: string, language: Language): { purpose?: Purpose; rest: string } | undefined {
  const [, label = line, rest = ''] = /^([^:：]{1,50})[:：](.*)$/.exec(line) ?? [];
  if (label.split(' ').length > 6 || label.endsWith('.')) return undefined;
  const text = fold(label);
  const headings = language === 'en' ? HEADINGS : [...HEADINGS, ...HEADINGS_ABROAD];
  const purpose = headings.find(([, pattern]) => pattern.test(text))?.[0];
  // Without a colon, "BSN preferred" and "Welding skills" are things asked for, not headings.
  const opensLikeHeading =
    /^(?:what|who|why|about|our|your|the|key|main|job|minimum|basic|preferred|required|essential|desirable|nice|good|must|bonus|skills|benefits|perks|how|equal|compensation|(?:ihre?|deine?|wir|vos|votre|nous|se) \S+$|\S+$)/.test(
      text,
    );
  if (label === line) return purpose && opensLikeHeading ? { purpose, rest } : undefined;
  return purpose || !rest ? { purpose, rest: rest.trim() } : undefined;
}

/** The sentences that say what the job needs or does. Benefits and the employer's story are left out. */
export function sentencesOfAdvert(advert: string, language: Language, opening?: Purpose): AdvertSentence[] {
  const sentences: AdvertSentence[] = [];
  let section = opening;
  for (const line of plainText(advert)
    .split(/[\r\n]/)
    .map(tidy)) {
    const heading = headingOf(line, language);
    if (heading && !heading.rest) section = heading.purpose ?? opening;
    for (const text of clausesOf(heading?.rest ?? line)) {
      const purpose = purposeOf(text, heading?.purpose ?? section, language);
      if (purpose !== 'boilerplate') sentences.push({ text: text.replace(/[.;]$/, ''), purpose });
    }
  }
  return sentences;
}
