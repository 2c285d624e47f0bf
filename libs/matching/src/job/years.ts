import { NUMBERS_ABROAD, YEARS_ABROAD } from '../language/abroad';
import type { Span } from '../language/sentences';
import { fold } from '../language/tokens';

const ENGLISH_NUMBERS = 'one two three four five six seven eight nine ten'.split(' ');
const NUMBERS = new Map([
  ...ENGLISH_NUMBERS.map((word, index) => [word, index + 1] as const),
  ...NUMBERS_ABROAD.flatMap((words, index) => words.map((word) => [word, index + 1] as const)),
]);
const YEARS = new RegExp(
  `(?<![a-z\\d])(\\d{1,2}|${[...NUMBERS.keys()].join('|')})(?: \\(\\d\\d?\\))?(?: ?(?:-|–|to|a|bis) ?\\d{1,2})?(?: ?\\+| or more)?[ -]?` +
    `(?:(?:years?|yrs?|jahrige|${YEARS_ABROAD})(?![a-zа-я])|年|년)(?![ -](?:degree|program|apprenticeship|contract|college|old|ago))`,
);
/** The employer's age, or a pupil's. */
const NOT_OF_WORK = /\b(?:hace|depuis|seit|ha|da|sinds|aged?|od) (?:\S+ ){0,2}$/;
const MAX_YEARS = 20;

/** The years of experience that a sentence asks for. */
export function yearsAskedIn(text: string): (Span & { years: number }) | undefined {
  // Letter by letter, so that places in the plain text are those of the written one.
  const plain = text.replace(/[^ -@[-~]/g, (letter) => (fold(letter).length === 1 ? fold(letter) : letter));
  const match = YEARS.exec(plain);
  if (!match || NOT_OF_WORK.test(plain.slice(0, match.index))) return undefined;
  const years = NUMBERS.get(match[1] ?? '') ?? Number(match[1]);
  return years <= MAX_YEARS ? { years, start: match.index, end: match.index + match[0].length } : undefined;
}
