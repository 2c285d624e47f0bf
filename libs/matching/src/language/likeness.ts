import type { Language } from './detect';
import type { Form } from './tokens';

/** How much of a wanted word another shows. The two parts of a compound can come from different words. */
export interface Likeness {
  part: 'whole' | 'head' | 'tail';
  strength: number;
}

/** They write no long compounds, so a word inside another is chance. */
const WITHOUT_COMPOUNDS = new Set<Language>(['en', 'es', 'fr', 'pt', 'it', 'ro']);

function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length += 1;
  return length;
}

function sharedEnd(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[one.length - 1 - length] === other[other.length - 1 - length])
    length += 1;
  return length;
}

const whole = (strength: number): Likeness => ({ part: 'whole', strength });

/** Endings differ between the forms of a word in most languages, and beginnings stay. */
function asInflection(wanted: string, found: string): number {
  const shared = sharedStart(wanted, found);
  const [short, long] = [Math.min(wanted.length, found.length), Math.max(wanted.length, found.length)];
  if (shared >= 5 && short - shared <= (shared >= 7 ? 3 : 2) && long - shared <= 3) return 1;
  if (shared >= 5 && short - shared <= 4 && long - shared <= 5)
    return shared >= 6 || short - shared <= 1 ? 0.8 : 0.6;
  if (shared === 4 && short <= 6 && long <= 7) return short <= 5 ? 0.85 : 0.6;
  return shared === 3 && short === 3 && long <= 5 ? 0.6 : 0;
}

/** A word less its last letters, which is what stays of it inside a compound or before an ending. */
const rootOf = ({ word, key }: Form): string =>
  word.startsWith(key) && key.length < word.length
    ? key
    : word.slice(0, word.length > 5 ? -2 : Math.max(word.length - 1, 4));

function asCompound(wanted: Form, found: Form): Likeness | undefined {
  const [wantedRoot, foundRoot] = [rootOf(wanted), rootOf(found)];
  // The end of a compound says what it is: a "Betriebselektriker" is an "Elektriker".
  if (wanted.word.length >= 4 && found.word.endsWith(wanted.word)) return whole(0.95);
  const inFound = found.word.indexOf(wantedRoot);
  if (wantedRoot.length >= (inFound === 0 ? 4 : 5) && inFound >= 0) return whole(0.8);
  const inWanted = wanted.word.indexOf(foundRoot);
  if (inWanted >= 0 && foundRoot.length >= (inWanted === 0 || wanted.word.endsWith(found.word) ? 4 : 5))
    return {
      part: inWanted === 0 ? 'head' : 'tail',
      strength: found.word.length > 0.6 * wanted.word.length ? 0.65 : 0.5,
    };
  if (Math.min(wanted.word.length, found.word.length) < 9) return undefined;
  if (sharedStart(wanted.word, found.word) >= 5) return { part: 'head', strength: 0.4 };
  return sharedEnd(wantedRoot, foundRoot) >= 6 ? { part: 'tail', strength: 0.35 } : undefined;
}

/** For words whose stems differ. It knows no language's endings, so it serves those that nobody has prepared for. */
export function likenessOf(wanted: Form, found: Form, language: Language): Likeness | undefined {
  if (language === 'en') {
    // "Pharmacy" and "pharmacist".
    const shared = sharedStart(wanted.key, found.key);
    const isKin = shared >= 6 && Math.min(wanted.key.length, found.key.length) - shared <= 1;
    return isKin && Math.max(wanted.key.length, found.key.length) - shared <= 4 ? whole(0.7) : undefined;
  }
  const inflected = wanted.word[0] === found.word[0] ? asInflection(wanted.word, found.word) : 0;
  if (inflected >= 0.8 || WITHOUT_COMPOUNDS.has(language))
    return inflected > 0 ? whole(inflected) : undefined;
  const compound = asCompound(wanted, found);
  return inflected > (compound?.strength ?? 0) ? whole(inflected) : compound;
}

/** The consonants, with those that alphabets swap made one. */
const skeletonOf = (word: string): string =>
  word
    .replace(/ch|[chkqsz]/g, 'k')
    .replace(/[gj]/g, 'g')
    .replace(/(?<=.)[aeiouy]/g, '')
    .replace(/(.)\1/g, '$1');

const LONGEST_ENDING = 3;

/** Whether a word is another language's spelling of an international one, perhaps with an ending. */
export const isCognate = (international: string, word: string): boolean =>
  word.length >= international.length - 1 &&
  word.length <= international.length + LONGEST_ENDING &&
  skeletonOf(word).startsWith(skeletonOf(international));
