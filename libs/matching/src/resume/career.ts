import type { ExperienceEntry } from '@muster/contracts';
import { isSpecific, termOf, termsOf } from '../job/needs';
import type { Requirement } from '../job/requirement';
import { keysShownBy, phrasesOf } from '../language/concepts';
import { tokensOf } from '../language/tokens';
import { COMMON_WEIGHT } from '../language/word-classes';
import type { Passage } from './passages';
import { MAX_ENTRIES } from './settings';

export interface Role {
  entry: ExperienceEntry;
  passages: Passage[];
  /** Everything that its title and lines claim. */
  keys: Set<string>;
  /** How like the advertised job it is, from 0 to 1. */
  relevance: number;
  /** It assists or trains for such work, and the job does not. */
  helps: boolean;
  /** Its title, such as "Senior Engineer", names the job's occupation but no field of work. */
  vague: boolean;
}

const keysOf = (words: string): Set<string> => new Set(tokensOf(words).map(({ key }) => key));

/** They say how senior, or on what terms, and not what the work is. */
const RANKS =
  keysOf(`senior sr junior jr lead principal staff chief head registered licensed certified journeyman master
  entry mid level ii iii iv remote hybrid temporary contract part full time night day shift`);
const EVERY_TRADE =
  keysOf(`administrator adviser advisor agent analyst assistant associate clerk consultant coordinator developer
  director engineer executive manager officer operator representative specialist supervisor technician worker`);
const HELPERS = keysOf('assistant aide apprentice helper trainee intern student clerk mate');
const HELPER_RELEVANCE = 0.5;
/** A backend developer's work is much like a software engineer's, though neither title holds the other. */
const SAME_FAMILY = 0.75;
/** A role that shows this many of the job's own terms is the same work, whatever it was called. */
const ENOUGH_TERMS = 7;

const shownBy = (text: string): Set<string> => new Set(phrasesOf(text).flatMap(keysShownBy));

/** The last word names the occupation, unless every trade has one: an office manager is no store manager. */
function wantedIn(title: string): Map<string, number> {
  const phrases = phrasesOf(title).filter((phrase) => termOf(phrase).weight > 0);
  return new Map(
    phrases.flatMap((phrase) => {
      const { key, credential } = termOf(phrase);
      const last = phrase === phrases.at(-1);
      const weight = EVERY_TRADE.has(key) || (credential && !last) ? COMMON_WEIGHT : last ? 2 : 1;
      // Nurses and electricians often leave "registered" or "journeyman" out of their titles.
      const keys = credential ? (phrase.concept?.keys ?? []) : [key];
      return keys.filter((word) => !RANKS.has(word)).map((word) => [word, weight] as const);
    }),
  );
}

function titleLikeness(jobTitle: string, title: string): number {
  const shown = shownBy(title);
  const [main = '', ...specialisms] = jobTitle.split(/[,(|:]| [-–—] /);
  const wanted = [
    ...wantedIn(main),
    ...[...wantedIn(specialisms.join(', ')).keys()].map((key) => [key, COMMON_WEIGHT] as const),
  ];
  const total = wanted.reduce((sum, [, weight]) => sum + weight, 0);
  const found = wanted.reduce((sum, [key, weight]) => sum + (shown.has(key) ? weight : 0), 0);
  const family = [...shownBy(main)].some((key) => key.startsWith('#') && shown.has(key));
  return Math.max(total > 0 ? found / total : 0, family ? SAME_FAMILY : 0);
}

function isVague(jobTitle: string, title: string): boolean {
  const words = [...keysOf(title)].filter((key) => !RANKS.has(key));
  return words.length > 0 && words.every((key) => EVERY_TRADE.has(key) && keysOf(jobTitle).has(key));
}

const isHelper = (title: string): boolean => [...shownBy(title)].some((key) => HELPERS.has(key));

export function careerOf(
  experience: ExperienceEntry[],
  passages: Passage[],
  jobTitle: string,
  requirements: Requirement[],
): Role[] {
  const terms = requirements.flatMap((requirement) =>
    'needs' in requirement ? termsOf(requirement.needs) : [],
  );
  const jobKeys = [...new Set(terms.filter(isSpecific).map(({ key }) => key))];
  const enough = Math.max(Math.min(ENOUGH_TERMS, jobKeys.length * 0.6), 2);

  return experience.slice(0, MAX_ENTRIES).map((entry) => {
    const own = passages.filter((passage) => 'role' in passage && passage.role === entry);
    const claims = own.flatMap((passage) => passage.claims).filter(({ standing }) => standing === 'held');
    const keys = new Set(claims.flatMap((claim) => [...claim.keys]));
    const vague = isVague(jobTitle, entry.title ?? '');
    // In "Senior Engineer, Backend", the field stands where the employer usually does.
    const byTitle = titleLikeness(jobTitle, `${vague ? (entry.company ?? '') : ''} ${entry.title ?? ''}`);
    // One shared word is chance.
    const byContent = Math.min(
      Math.max(jobKeys.filter((key) => keys.has(key)).length - 1, 0) / (enough - 1),
      1,
    );
    const likeness = Math.min(Math.max(byTitle, 0.75 * byContent, 0.7 * (byTitle + byContent)), 1);
    const helps = isHelper(entry.title ?? '') && !isHelper(jobTitle);
    return { entry, passages: own, keys, helps, vague, relevance: likeness * (helps ? HELPER_RELEVANCE : 1) };
  });
}
