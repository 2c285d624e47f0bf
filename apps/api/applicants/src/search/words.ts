import type { Span } from '@muster/contracts';
import { fold } from '@muster/server/database';

export interface Word extends Span {
  /** Folded. */
  word: string;
}

const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}';
const LETTER = `[[\\p{L}\\p{N}]--[${UNSPACED}]]`;
const APOSTROPHE = `['’‘\`´′]`;

/** A script without spaces gives a word for each character. Of punctuation, only that of C++, C# and .NET counts. */
const WORD = new RegExp(
  `[${UNSPACED}]\\p{M}*|${LETTER}(?:${LETTER}|\\p{M}|${APOSTROPHE}(?=\\p{L}))*(?:(?<=\\p{L})(?:\\+\\+|[+#](?![+#]|${LETTER})))?`,
  'gv',
);

export function* wordsIn(text: string): Generator<Word> {
  for (const { 0: written, index: start } of text.matchAll(WORD)) {
    // Folding may give punctuation or spaces, as "½" does.
    const word = /[^\w]/.test(written)
      ? fold(written).replace(/[^\p{L}\p{N}+#]/gu, '')
      : written.toLowerCase();
    if (word) yield { word, start, end: start + written.length };
  }
}

export const wordsOf = (...texts: string[]): string[] =>
  Array.from(wordsIn(texts.join('\n')), ({ word }) => word);

/** Enough to tell numbers apart, and few enough to leave out the country's prefix. */
export const PHONE_DIGITS = 9;

export const DOT_NET = '.net';

/** "ASP.NET" does, and an address such as "jo@example.net" does not. */
export const namesDotNet = (text: string): boolean =>
  /\.net\b/i.test(text) &&
  text.split(/\s+/).some((part) => /\.net\b/i.test(part) && !/@|www\.|:\/\//.test(part));

/** The "Angelo" of "D'Angelo". */
export const wordsAfterApostrophes = (text: string): string[] =>
  wordsOf(...(text.match(/(?<=\p{L}['’‘`´ʼ])\p{L}{3,}/gu) ?? []));
