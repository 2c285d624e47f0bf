import { wordsOf } from '../../layout/words';

/** Words that are written naturally, and looked up as `wordsOf` gives them. */
export const lexicon = (words: string): Set<string> => new Set(wordsOf(words));

export const phraseKey = (text: string): string => wordsOf(text).join(' ');

/** The same for phrases, between commas. They are looked up by `phraseKey`. */
export const phrasebook = (phrases: string): Set<string> => new Set(phrases.split(',').map(phraseKey));

/** Turns lists, by what their items mean, into a table of meanings. */
export function meanings<Meaning extends string>(
  lists: Partial<Record<Meaning, string>>,
  itemsOf: (list: string) => Set<string>,
): Map<string, Meaning> {
  return new Map(
    (Object.entries(lists) as [Meaning, string][]).flatMap(([meaning, list]) =>
      [...itemsOf(list)].map((item) => [item, meaning] as const),
    ),
  );
}
