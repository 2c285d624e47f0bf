import { stripVTControlCharacters } from 'node:util';

/** Without case, accents or punctuation: what two spellings of one label share. "C++" and "C#" stay apart. */
export const keyOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}+#]+/gu, ' ')
    .trim();

/** A comma-separated list, as keys. */
export const keysIn = (list: string): string[] => list.split(',').map(keyOf).filter(Boolean);

const NEEDS_CLEANING = /[^\x20-\x7e]|^['= ]| $/;

/** What a cell says, without the guards that keep a spreadsheet from taking it for a number or a formula. */
export function cleaned(cell: string): string {
  if (!NEEDS_CLEANING.test(cell)) return cell;
  return stripVTControlCharacters(cell)
    .replace(/\r\n?|[\v\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\t\n])\p{Cc}|[\uFEFF\u200B\u200E\u200F\u202A-\u202E\u2060\u00AD]/gu, '')
    .replace(/[\u00A0\u2007\u202F]/g, ' ')
    .toWellFormed()
    .normalize()
    .trim()
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^'(?=[=+\-@\d(])/, '');
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** What people and databases write where there is nothing. */
export const isPlaceholder = (text: string): boolean =>
  /^(?:[-–—?.]*|#?n\/a|n\.a\.|n\/d|k\.\s?a\.|null|nan|none|undefined|unknown|\\N|\((?:blank|null|none)\)|#(?:ref!|value!|name\?|nv))$/i.test(
    text,
  );

export const cut = (text: string, length: number): string =>
  text.length > length
    ? text
        .slice(0, length)
        .toWellFormed()
        .replace(/\uFFFD$/, '')
    : text;

/** A string cut from a chunk of the file would keep that whole chunk in memory. */
export const detached = (text: string): string => Buffer.from(text).toString();

/** As a message quotes it. */
export const shown = (value: string): string => cut(oneLine(value), 80);
