import { HELPER_WORD } from '../language/abroad';
import { occupationEnding, phrasesOf, type Concept, type Phrase } from '../language/concepts';
import type { Language } from '../language/detect';
import { isCognate } from '../language/likeness';
import { tokensOf } from '../language/tokens';
import { COMMON_WEIGHT } from '../language/word-classes';
import { termOf, type Term } from './needs';

/** A job's title, or a role's. */
export interface Title {
  phrases: Phrase[];
  /** More than one in "Cook / Cashier". */
  occupations: Concept[];
  /** The words that say what the work is. */
  terms: Term[];
  /** What narrows it: the "ICU" of "ICU Nurse", or of "Nurse, ICU". */
  specialisms: Term[];
  rank: 'helper' | 'junior' | 'plain' | 'senior' | 'deputy' | 'leader';
  /** Such as "Senior Engineer": every field of work has one. */
  vague: boolean;
}

const keysOf = (words: string): Set<string> => new Set(tokensOf(words).map(({ key }) => key));

/** They say how senior, or on what terms, and not what the work is. */
const RANKS =
  keysOf(`senior sr junior jr lead principal staff chief head registered licensed certified qualified journeyman
  entry mid level ii iii iv remote hybrid temporary contract part full time night day shift deputy band grade freelance agency`);
const EVERY_TRADE =
  keysOf(`administrator adviser advisor agent analyst assistant associate clerk consultant coordinator director
  engineer executive manager officer operator operative representative specialist supervisor technician worker
  operario técnico responsable encargado empleado chargé technicien opérateur employé addetto operatore impiegato tecnico
  mitarbeiter fachkraft medewerker`);
const BORROWED =
  'administrator consultant coordinator director engineer manager operator specialist supervisor technician'.split(
    ' ',
  );
const LEADS =
  /^(?:manager|supervisor|director|head|lead|leader|chief|foreman|superintendent|jef[ea]|encargad[oa]|gerente|responsable|direct(?:eur|rice)|.*leiter(?:in)?|.*leitung)$/;
const SECONDS = /^(?:assistant|deputy|adjointe?|adjunt[oa]|stellv.*)$/;
const LEARNS = /^(?:apprentice|trainee|intern|student)$/;
const MAX_LENGTH = 200;

/** Most languages have borrowed these words, and spell them their own way. */
const isOfEveryTrade = ({ key, concept, words }: Term, language: Language): boolean =>
  EVERY_TRADE.has(key) ||
  (language !== 'en' &&
    !concept &&
    words.some(({ form }) => BORROWED.some((word) => isCognate(word, form.word))));

function rankOf(phrases: Phrase[]): Title['rank'] {
  const wordsOf = (some: Phrase[]): string[] => some.flatMap(({ tokens }) => tokens.map(({ word }) => word));
  const words = wordsOf(phrases);
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  if (has(LEARNS)) return 'helper';
  if (has(LEADS)) return has(SECONDS) ? 'deputy' : 'leader';
  // A care assistant assists nobody: that is the occupation's name.
  const others = wordsOf(phrases.filter(({ concept }) => !concept?.occupation));
  if (others.some((word) => HELPER_WORD.test(word))) return 'helper';
  return has(/^(?:junior|jr|graduate)$/) ? 'junior' : has(/^(?:senior|sr|principal)$/) ? 'senior' : 'plain';
}

/** English puts the occupation last, so a "Nurse Recruiter" is no nurse. Most other languages put it first. */
function occupationsOf(text: string, phrases: Phrase[], language: Language): Concept[] {
  const heads = new Map<number, Concept>();
  for (const { tokens, concept } of phrases) {
    const occupation = concept?.occupation ? concept : occupationEnding(tokens[0], language);
    const part = text.slice(0, tokens[0].start).split(/[/&,(|\n]| (?:and|y|et|und|[-–—]) /).length;
    if (occupation && (language === 'en' || !heads.has(part))) heads.set(part, occupation);
  }
  return [...heads.values()];
}

export function titleOf(written: string, language: Language): Title {
  // In "Assistant to the Chef", the chef is someone else.
  const text = written.slice(0, MAX_LENGTH).replace(/ to (?:the )?\p{L}.*/u, '');
  const phrases = phrasesOf(text, language);
  const occupations = occupationsOf(text, phrases, language);
  const aside = /(?<=..)[,(|:]| [-–—] /.exec(text)?.index ?? Infinity;
  const placed = phrases
    .map((phrase) => ({ term: termOf(phrase, language), isMain: phrase.tokens[0].start < aside }))
    .filter(({ term }) => term.weight > 0 && !RANKS.has(term.key));
  const main = placed.filter(({ isMain }) => isMain).map(({ term }) => term);
  const weightOf = (term: Term): number => {
    if (isOfEveryTrade(term, language)) return COMMON_WEIGHT;
    // In English the last word weighs no more than the others: an insurance broker is no customs broker.
    return term === main[0] && (language !== 'en' || main.length === 1) && term.weight === 1
      ? 1.5
      : Math.max(term.weight, 0.6);
  };
  const narrows = ({ term, isMain }: (typeof placed)[number]): boolean =>
    term.weight === 1 &&
    !term.concept?.occupation &&
    (!isMain || phrases.some(({ concept }) => concept?.occupation));
  return {
    phrases,
    occupations,
    terms: main.map((term) => ({ ...term, weight: weightOf(term) })),
    specialisms: placed.filter(narrows).map(({ term }) => term),
    rank: rankOf(phrases),
    vague: placed.length > 0 && placed.every(({ term }) => isOfEveryTrade(term, language) || term.weight < 1),
  };
}
