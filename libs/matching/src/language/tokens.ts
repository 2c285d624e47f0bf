import { baseOf, stem } from './stem';

export interface Form {
  /** As written. */
  text: string;
  /** In lower case, without accents or dots. */
  word: string;
  /** Without number or gender. */
  base: string;
  /** What is compared: the stem, or for a name such as "Go" the word and an exclamation mark. */
  key: string;
}

export interface Token extends Form {
  start: number;
  end: number;
}

const LETTERS = '[\\p{L}\\p{M}\\p{N}]+';
const WORD = new RegExp(
  `${LETTERS}(?:[.&'’]${LETTERS}){0,4}(?:(?:\\+\\+?|#)(?<!\\d.)(?!\\p{L}))?|\\.(?:net|Net|NET)\\b`,
  'gu',
);
const HAN = '\\p{Script=Han}';
const KATAKANA = '\\p{Script=Katakana}ー';
const SOUTH_EAST_ASIAN = '\\p{Script=Thai}\\p{Script=Lao}\\p{Script=Khmer}\\p{Script=Myanmar}';
const UNSPACED = `${HAN}${KATAKANA}\\p{Script=Hiragana}${SOUTH_EAST_ASIAN}`;
/** Hiragana is left out: it writes endings and particles. */
const RUN = new RegExp(`([${HAN}]+)|([${SOUTH_EAST_ASIAN}]+)|[${KATAKANA}]+|[^${UNSPACED}]+`, 'gu');
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const FIRST_UNSPACED_CODE = 0xe00;

/** Names of tools that are also everyday words or letters. */
const ALSO_WORDS = new Set(
  `access airflow c concur dart epic excel express flask go greenhouse helm jest lean node notion outlook pals puppet r rails react relativity rest rust sage shell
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

const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  ł: 'l',
  ø: 'o',
  ı: 'i',
  đ: 'd',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
};

/** Lower case, without accents or the optional vowel marks of Arabic and Hebrew. */
export const fold = (text: string): string =>
  !/[^ -~]/.test(text)
    ? text.toLowerCase()
    : text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]|[\u05b0-\u05c7]|[\u064b-\u0655]/g, '')
        .toLowerCase()
        .replace(/[ßłøıđæœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

const MAX_REMEMBERED = 50_000;
const MAX_WORD_LENGTH = 60;
/** V8 copies a slice up to this length. */
const LONGEST_OWN_STRING = 12;
const forms = new Map<string, Form>();

export function formOf(written: string): Form {
  const known = forms.get(written);
  if (known) return known;
  // A copy, since a slice would keep the whole resume in memory.
  const text =
    written.length <= LONGEST_OWN_STRING
      ? written
      : Buffer.from(written.slice(0, MAX_WORD_LENGTH)).toString();
  const word = /^[A-Za-z][a-z]*$/.test(text)
    ? text.toLowerCase()
    : fold(/^[A-Z]{2,5}s$/.test(text) ? text.slice(0, -1) : text)
        .replace(/^\./, 'dot')
        .replace(/['’](?:s|ll|re|ve|d)$|^(?:[ldj]|qu|(?:d[ae]|ne|su|a)ll|un)['’]|[.'’]/g, '')
        .replace(/^[وبف]?ال(?=...)|^لل(?=...)/, '');
  const form = { text, word, base: baseOf(word), key: stem(word) };
  if (forms.size >= MAX_REMEMBERED) forms.clear();
  if (written.length <= MAX_WORD_LENGTH) forms.set(text, form);
  return form;
}

function tokenAt(written: string, start: number): Token {
  const { text, word, base, key } = formOf(written);
  return { text, word, base, key, start, end: start + written.length };
}

let segmenter: Intl.Segmenter | undefined;

/** Chinese characters are compared in overlapping pairs, which need no dictionary and suit any way of cutting words. */
function tokensOfUnspaced(written: string, offset: number): Token[] {
  return [...written.matchAll(RUN)].flatMap(({ 0: run, 1: han, 2: southEastAsian, index }) => {
    const start = offset + index;
    if (han && han.length > 2)
      return Array.from({ length: han.length - 1 }, (_, at) => tokenAt(han.slice(at, at + 2), start + at));
    if (!southEastAsian) return [tokenAt(run, start)];
    segmenter ??= new Intl.Segmenter('th', { granularity: 'word' });
    return Array.from(segmenter.segment(run), (part) => tokenAt(part.segment, start + part.index));
  });
}

export const isUnspaced = (text: string): boolean => HAS_UNSPACED.test(text);

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const { 0: written, index: start } = match;
    const farthest = Math.max(written.charCodeAt(0), written.charCodeAt(written.length - 1));
    if (farthest >= FIRST_UNSPACED_CODE && isUnspaced(written)) {
      tokens.push(...tokensOfUnspaced(written, start));
      continue;
    }
    const token = tokenAt(written, start);
    if (ALSO_WORDS.has(token.word) && isName(text, start, token.end)) token.key = `${token.word}!`;
    tokens.push(token);
  }
  return tokens;
}
