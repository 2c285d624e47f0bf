import { LIMITS, type ImportField } from '@muster/contracts/plain';
import { keyOf, keysIn } from '../values/text';
import { HEADINGS, QUALIFIERS } from './vocabulary';

export interface Meaning {
  field: ImportField;
  /** Lower is surer. */
  rank: number;
  /** The listed heading, as `compact` writes it. */
  key: string;
}

const MAX_HEADING_LENGTH = 100;
const QUALIFIED = 1000;

/** "E-Mail", "e_mail" and "Email" are one, and so are "Schlagwörter" and "Schlagwoerter". */
const compact = (words: string[]): string => words.join('').replace(/([aou])e/g, '$1');

const MEANINGS = new Map(
  Object.entries(HEADINGS).flatMap(([field, list]) =>
    keysIn(list).map((heading, rank) => {
      const key = compact(heading.split(' '));
      return [key, { field: field as ImportField, rank, key }] as const;
    }),
  ),
);
const QUALIFYING = new Set(keysIn(QUALIFIERS));

export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > MAX_HEADING_LENGTH || heading.includes('@')) return undefined;
  const wordsOf = (text: string): string[] =>
    keyOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[#+]/g, ' ')).split(' ');
  const bare = wordsOf(heading.replace(/[([].{0,200}?[)\]]|\b(?:UTC|GMT)\b/g, ' '));
  const exact = MEANINGS.get(compact(wordsOf(heading))) ?? MEANINGS.get(compact(bare));
  if (exact) return exact;

  const isQualifier = (word = ''): boolean => QUALIFYING.has(word) || /^\d\d?$/.test(word);
  for (let start = 0; start < bare.length && (start === 0 || isQualifier(bare[start - 1])); start++)
    for (let end = bare.length; end > start && (end === bare.length || isQualifier(bare[end])); end--) {
      const meaning = MEANINGS.get(compact(bare.slice(start, end)));
      if (meaning) return { ...meaning, rank: meaning.rank + QUALIFIED };
    }
  return undefined;
}

/** How much a row looks like the headings: the number of different things that it names. */
export const headingScore = (cells: string[]): number =>
  new Set(cells.slice(0, LIMITS.importColumns).flatMap((cell) => meaningOf(cell.trim())?.field ?? [])).size;
