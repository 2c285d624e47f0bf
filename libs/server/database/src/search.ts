const MAX_SEARCH_WORDS = 20;
const HIGHEST_CHARACTER = '\u{10FFFF}';

/** Without case, accents or apostrophes. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');

/** What a record keeps in `searchTokens`, to be found by these texts. */
export const searchTokensOf = (...texts: string[]): string[] => [
  ...new Set(fold(texts.join(' ')).match(/[\p{L}\p{N}]+/gu)),
];

/** Every word typed must start one of the record's. Ranges rather than patterns, so that it stays text. */
export function searchFilter(search: string): object {
  const starts = searchTokensOf(search)
    .slice(0, MAX_SEARCH_WORDS)
    .map((word) => ({ $elemMatch: { $gte: word, $lt: word + HIGHEST_CHARACTER } }));
  // With no words, as in "???", this matches nothing.
  return { searchTokens: { $all: starts } };
}
