import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Texts by their dotted keys. */
export type Strings = Map<string, string>;

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

export const withoutPlural = (key: string): string => key.replace(PLURAL_SUFFIX, '');

function entriesOf(node: unknown, names: string[]): [string, string][] {
  return typeof node === 'object' && node !== null
    ? Object.entries(node).flatMap(([name, child]) => entriesOf(child, [...names, name]))
    : [[names.join('.'), typeof node === 'string' ? node : '']];
}

export function readStrings(folder: string, language: string): Strings | undefined {
  const file = path.join(folder, `${language}.json`);
  return existsSync(file) ? new Map(entriesOf(JSON.parse(readFileSync(file, 'utf8')), [])) : undefined;
}

/** The English text that each of a language's keys must translate. Languages differ in their plural forms. */
function expectedOf(english: Strings, language: string): Strings {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const expected: Strings = new Map();
  for (const [key, text] of english) {
    const base = withoutPlural(key);
    // i18next offers `_zero` in every language, for "none".
    if (base === key || key.endsWith('_zero')) expected.set(key, text);
    else
      for (const form of pluralCategories.map((category) => `${base}_${category}`))
        expected.set(form, english.get(form) ?? english.get(`${base}_other`) ?? text);
  }
  return expected;
}

function placeholdersOf(key: string, text: string): string {
  const names = [...text.matchAll(/{{\s*([^\s,}]+)[^}]*}}/g)].map(([, name]) => name);
  // A singular may spell its number out.
  const needed = names.filter((name) => !(name === 'count' && key.endsWith('_one')));
  return [...new Set(needed)].sort().join(', ');
}

export function differencesFrom(english: Strings, translated: Strings, language: string): string[] {
  const expected = expectedOf(english, language);
  const faults = [...expected].flatMap(([key, original]) => {
    const text = translated.get(key);
    if (!text?.trim()) return [`${key} is missing`];
    const [wanted, found] = [placeholdersOf(key, original), placeholdersOf(key, text)];
    return wanted === found ? [] : [`${key} has the placeholders (${found}) instead of (${wanted})`];
  });
  const surplus = [...translated.keys()].filter((key) => !expected.has(key));
  return [...faults, ...surplus.map((key) => `${key} should not be there`)];
}
