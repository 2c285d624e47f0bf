import { sentencesOf } from '../language/sentences';
import { fold } from '../language/tokens';

export type Purpose = 'required' | 'preferred' | 'duty' | 'boilerplate';

export interface AdvertSentence {
  text: string;
  purpose: Exclude<Purpose, 'boilerplate'>;
}

const HEADINGS: [Purpose, RegExp][] = [
  ['preferred', /nice to have|good to have|preferred|desirable|bonus points|valorable|wunschenswert|atouts/],
  [
    'duty',
    /responsibilit|duties|you.{0,6} (?:do|be doing)|(?:the|this|your) (?:role|job|position)|day to day|funciones|missions?$|aufgaben/,
  ],
  [
    'required',
    /requirement|required|qualification|must.have|essential|skills|about you|who you are|you.{0,6} (?:bring|need|have)|looking for|requisit|profil|perfil|anforderung/,
  ],
  [
    'boilerplate',
    /benefit|perks|we offer|about |who we are|why |compensation|salary|^pay|equal|to apply|in it for|our (?:company|values|story|culture)|ofrecemos|offrons|avantages|wir bieten|uber uns/,
  ],
];

const PERKS =
  /\b(?:we offer|benefits (?:include|package)|(?:great|full|excellent|generous) benefits|401\(?k|pto|paid (?:time|leave|holidays?|vacation|parental)|(?:health|dental|medical|life) insurance|dental,? and vision|competitive (?:pay|salary|wages?|compensation)|salary|sign-?on bonus|pension|stock options|tuition|per hour|equal opportunity|regardless of|reasonable accommodation|to apply|apply (?:now|today)|send (?:us )?your|ofrecemos|nous offrons|wir bieten)\b|[$€£]\d/;
/** Conditions that a resume does not speak to, and that a score must not guess at. */
const CONDITIONS =
  /\b(?:authori[sz]ed to work|work authori[sz]ation|right to work|eligible to work|visa|citizen|background check|drug (?:test|screen)|years (?:old|of age)|(?:able|ability) to (?:lift|stand|travel|commute|work (?:night|weekend|shift|flexible))|willing(?:ness)? to|availab(?:le|ility) (?:to|for|on)|reliable transport|no (?:\w+ ){0,3}(?:is )?(?:required|needed|necessary)|not (?:required|needed|necessary))/;
/** Where and on what terms the work is done, and how to apply. A score must not favour those who name the town. */
const TERMS =
  /^(?:(?:the|this) (?:job|role|position) is (?:based|located)|es un puesto|el (?:trabajo es|lugar de trabajo)|para presentar su|le poste est|il s.agit d.(?:un stage|une mission)|le travail se fait|lieu de travail|pour postuler|es ist eine? |die stelle ist|sie arbeiten (?:teils )?(?:vor ort|remote)|(?:der )?arbeitsort|bewerben sie sich|wir freuen uns)/;
const ABOUT_EMPLOYER =
  /^(?:we|our|at [^,]{1,40}, we|founded|since|established|somos|nous sommes|wir sind|this is an?)\b|^[^,]{1,50}? (?:is|are) (?:an?|the|one of)\b|\b(?:has been|have been|has served)\b/;
const EMPLOYERS_AGE =
  /\b(?:[2-9]\d|\d{3})\+? years|years (?:in business|ago|running)|^for (?:over|more than|nearly) /;
const SEEKS =
  /\b(?:looking for|seeking|seeks|hiring|we need|needs? an?|we want|we require|buscamos|recherchons|suchen)\b/;
const ABOUT_THE_JOB = /\b(?:you|must|required|essential|use|stack|ideal)\b/;
const INSISTS = /\b(?:must|required)\b/;
const ASKS =
  /\b(?:must|required?|requires|essential|you(?:.ll| will| should)? (?:need|have|bring|hold|know)|should have|experienced? (?:with|in|of|using|as)|years|knowledge of|proficien|familiar|skilled|skills|fluent|degree|licen[sc]e|certifi|ideal candidate|experiencia|requiere|conocimiento|imprescindible|erfahrung|kenntnisse|maitrise)/;
const WISHES =
  /\b(?:preferred|a (?:big |strong )?plus|a bonus|nice to have|desirable|desired|an (?:advantage|asset)|advantageous|helpful|valorable|von vorteil|un atout)\b|^(?:ideally|preferably|bonus)/;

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
        .split(/; |(?<=required|essential), (?:and |but )?| \((?=[^()]{1,80} (?:preferred|a plus)\))/i),
    )
    .map((clause) => (clause.includes('(') ? clause : clause.replace(/\)\.?$/, '')));

function purposeOf(sentence: string, section: Purpose | undefined): Purpose {
  const text = fold(sentence);
  const slogan = text.endsWith('!') && !ASKS.test(text) && !SEEKS.test(text);
  if (slogan || CONDITIONS.test(text) || (TERMS.test(text) && !ASKS.test(text))) return 'boilerplate';
  if (section === 'required' || section === 'preferred') {
    if (PERKS.test(text) && !ASKS.test(text)) return 'boilerplate';
    return WISHES.test(text) ? 'preferred' : section;
  }
  if (PERKS.test(text) || EMPLOYERS_AGE.test(text)) return 'boilerplate';
  if (section === 'boilerplate' && !SEEKS.test(text)) return 'boilerplate';
  if (WISHES.test(text)) return 'preferred';
  if (ABOUT_EMPLOYER.test(text) && !SEEKS.test(text) && !ABOUT_THE_JOB.test(text)) return 'boilerplate';
  return (section === 'duty' ? INSISTS : ASKS).test(text) ? 'required' : 'duty';
}

function headingOf(line: string): { purpose?: Purpose; rest: string } | undefined {
  const [, label = line, rest = ''] = /^([^:]{1,50}):(.*)$/.exec(line) ?? [];
  if (label.split(' ').length > 6 || label.endsWith('.')) return undefined;
  const text = fold(label);
  const purpose = HEADINGS.find(([, pattern]) => pattern.test(text))?.[0];
  // Without a colon, "BSN preferred" and "Welding skills" are things asked for, not headings.
  const opensLikeHeading =
    /^(?:what|who|why|about|our|your|the|key|main|job|minimum|basic|preferred|required|essential|desirable|nice|good|must|bonus|skills|benefits|perks|how|equal|compensation|\S+$)/.test(
      text,
    );
  if (label === line) return purpose && opensLikeHeading ? { purpose, rest } : undefined;
  return purpose || !rest ? { purpose, rest: rest.trim() } : undefined;
}

/** The sentences that say what the job needs or does. Benefits and the employer's story are left out. */
export function sentencesOfAdvert(advert: string, opening?: Purpose): AdvertSentence[] {
  const sentences: AdvertSentence[] = [];
  let section = opening;
  for (const line of plainText(advert)
    .split(/[\r\n]/)
    .map(tidy)) {
    const heading = headingOf(line);
    if (heading && !heading.rest) section = heading.purpose ?? opening;
    for (const text of clausesOf(heading?.rest ?? line)) {
      const purpose = purposeOf(text, heading?.purpose ?? section);
      if (purpose !== 'boilerplate') sentences.push({ text: text.replace(/[.;]$/, ''), purpose });
    }
  }
  return sentences;
}
