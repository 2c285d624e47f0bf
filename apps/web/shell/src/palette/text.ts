import { SEARCH_FIELDS } from '@muster/contracts/plain';

const SYNTAX = new RegExp(`["“”„()]|\\b(AND|OR|NOT)\\b|\\b(${SEARCH_FIELDS.join('|')}):`);

/** The search that looks for plain words in names only. Someone who writes syntax has said where to look. */
export const inNames = (text: string): string | undefined =>
  SYNTAX.test(text) ? undefined : `name:(${text})`;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether each typed word begins a word of the label. */
export function isNamedBy(label: string, typed: string): boolean {
  const words = wordsOf(label);
  const parts = wordsOf(typed);
  return (
    (parts.length > 0 || typed === '') && parts.every((part) => words.some((word) => word.startsWith(part)))
  );
}
