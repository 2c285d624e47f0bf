/** Lower case without accents, which is how vocabularies are written. */
export const fold = (text: string): string =>
  (/[^\t -~]/.test(text) ? text.normalize('NFD').replace(/[\u0300-\u036f]/g, '') : text).toLowerCase();

export const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

export const isCapitals = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

const EDGE_PUNCTUATION = new Set(' \t,;:|·•/-–—');

/** Takes off the separators that are left at the ends once a neighbour has been cut away. */
export function trimSeparators(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && EDGE_PUNCTUATION.has(text.charAt(start))) start += 1;
  while (end > start && EDGE_PUNCTUATION.has(text.charAt(end - 1))) end -= 1;
  return text.slice(start, end);
}

const LINKING_WORDS =
  wordSet(`a an and at for in of on the to with de del des du da do di e el en et la le les
  y und der fur im von`);

/** Whether it reads as a sentence rather than as a name or a title. */
export function isProse(text: string): boolean {
  if (/\p{Script=Han}/u.test(text)) return text.endsWith('。') || text.length > 45;
  const words = text.split(/\s/).filter((word) => /^\p{L}/u.test(word) && !LINKING_WORDS.has(fold(word)));
  const lower = words.filter((word) => /^\p{Ll}[^./@]*\.?$/u.test(word)).length;
  if (words.length > 20) return true;
  if (/[.!]$/.test(text) || /^\p{Lu}\p{Ll}{1,20}ed (?:\p{Ll}|\d)/u.test(text)) return lower >= 2;
  return lower >= 4 && lower * 2 >= words.length;
}

/** Splits at the separators, but not inside brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  // Most texts have no separator, and `matchAll` copies its pattern.
  if (!text.includes('(') && text.search(separator) < 0) return [trimSeparators(text)].filter(Boolean);
  const masked = text.replace(/\([^()]{0,200}\)/g, (aside) => '_'.repeat(aside.length));
  const parts: string[] = [];
  let start = 0;
  for (const match of masked.matchAll(separator)) {
    parts.push(text.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)].map(trimSeparators).filter(Boolean);
}
