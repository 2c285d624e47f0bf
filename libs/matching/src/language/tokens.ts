import { stem } from './stem';

export interface Token {
  /** As written. */
  text: string;
  /** In lower case, without accents or dots. */
  word: string;
  /** What is compared: the stem, or for a name such as "Go" the word and an exclamation mark. */
  key: string;
  start: number;
  end: number;
}

const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}';
const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])`;
const TOKEN = new RegExp(
  `[${UNSPACED}]{1,2}|(?<!${LETTER})\\.net\\b|${LETTER}+(?:[.&'’]${LETTER}+){0,4}(?:(?<=\\p{L})(?:\\+\\+?|#)(?!\\p{L}))?`,
  'giu',
);

/** Names of tools that are also everyday words or letters. */
const ALSO_WORDS = new Set(
  `access c d dart epic excel express flask go helm lean node notion outlook pals puppet r rails react rest rust sage shell
  sketch slack spark spring swift teams unity word workday`.split(/\s+/),
);
const OPENS_ITEM = /(?:^|[,;:/(|•\t\n]|\b(?:and|or|with|in|using))\s?$/i;
const CLOSES_ITEM = /^\s?(?:$|[,;/()|•\t\n]|\.(?!\S)|(?:and|or)\b)/i;
const LABELS_SOMETHING =
  /\b(?:vitamin|hepatitis|hep|class|series|grade|type|category|section|part|level|plan|objective)[ -]$/i;
const USED_AS_WORD = /^(?:-(?!based)\p{L}| (?:19|20)\d\d| (?:live|getter|to market)\b)/iu;
const USED_AS_VERB = /^ (?:to|at|in|the|a|an|above|beyond|under|quickly|of|on|out|through)\b/i;

function isName(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(start - 12, 0), start);
  const after = text.slice(end, end + 12);
  if (LABELS_SOMETHING.test(before) || USED_AS_WORD.test(after)) return false;
  const capitalised = /\p{Lu}/u.test(text.charAt(start));
  // A middle initial.
  if (end - start === 1 && /^\. \p{Lu}/u.test(after) && /\p{Lu}\p{Ll}+ $/u.test(before)) return false;
  if (OPENS_ITEM.test(before) && CLOSES_ITEM.test(after)) return true;
  return capitalised && !(/(?:^|[.!?•]\s)$/.test(before) && USED_AS_VERB.test(after));
}

export const fold = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: written, index: start }) => {
    const end = start + written.length;
    const word = fold(written)
      .replace(/^\./, 'dot')
      .replace(/['’](?:s|ll|re|ve|d)$|^[ld]['’]|[.'’]/g, '')
      .replace(/^(\p{L}{2,5})s$/u, (plural, singular: string) =>
        /^\p{Lu}+s$/u.test(written) ? singular : plural,
      );
    const key = ALSO_WORDS.has(word) && isName(text, start, end) ? `${word}!` : stem(word);
    return { text: written, word, key, start, end };
  });
}
