import type { Language } from '@muster/contracts';
import { translatorOf } from './translator';

type Value = Words | number | Words[];

/** A sentence before it is put into a language. It is plain JSON, so it can be stored and worded for each reader. */
export interface Phrase {
  phrase: string;
  values?: Record<string, Value>;
}

/** A phrase, or someone's own text, which stays as it is. */
export type Words = Phrase | string;

/** `T` with phrases allowed wherever it has free text. */
export type Unworded<T> = string extends T
  ? T | Phrase
  : T extends object
    ? { [K in keyof T]: Unworded<T[K]> }
    : T;

export const phrase = (key: string, values?: Record<string, Value>): Phrase => ({
  phrase: key,
  ...(values && { values }),
});

/** Gives a function that words every phrase in a value, at any depth. */
export function wordingFrom(
  catalogues: Record<Language, object>,
): <T>(unworded: Unworded<T>, language: Language) => T {
  const translate = translatorOf(catalogues);

  function word(value: unknown, lng: Language): unknown {
    if (Array.isArray(value)) return value.map((item) => word(item, lng));
    if (typeof value !== 'object' || value === null) return value;
    if (!('phrase' in value)) return wordFields(value, lng);
    const { phrase: key, values = {} } = value as Phrase;
    return translate(key, wordFields(values, lng), lng);
  }

  function wordFields(value: object, lng: Language): Record<string, unknown> {
    const worded: Record<string, unknown> = { ...value };
    for (const key of Object.keys(worded)) worded[key] = word(worded[key], lng);
    return worded;
  }
  return <T>(unworded: Unworded<T>, language: Language) => word(unworded, language) as T;
}
