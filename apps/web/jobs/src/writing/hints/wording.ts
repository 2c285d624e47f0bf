import { PHRASES, type Concern } from './phrases';

export interface WordingHint {
  concern: Concern;
  /** As the advert has it. */
  phrase: string;
  better: string;
}

const RULES = (Object.keys(PHRASES) as Concern[]).flatMap((concern) =>
  PHRASES[concern].map(([pattern, better]) => ({
    concern,
    better,
    pattern: new RegExp(`(?<!\\p{L})(?:${pattern})(?!\\p{L})`, 'giu'),
  })),
);

/** "You need not be a native speaker" and "no age limit" welcome people. */
const DENIED =
  /(?<!\p{L})(?:no|not|\p{L}+n[’']t|never|regardless of|sin|pas|sans|kein\p{L}*|nicht|ohne)(?: [\p{L}’']+){0,4} $/iu;

/** Each phrase once, in the order of the text. */
export function wordingHints(advert: string): WordingHint[] {
  const text = advert.normalize('NFC').replace(/[^\S\n]+/g, ' ');
  const matches = RULES.flatMap(({ pattern, ...advice }) =>
    [...text.matchAll(pattern)].map(({ 0: phrase, index }) => ({ ...advice, phrase, index })),
  ).sort((one, other) => one.index - other.index);

  const hints = new Map<string, WordingHint>();
  let end = 0;
  for (const { index, ...hint } of matches) {
    if (index < end || DENIED.test(text.slice(Math.max(0, index - 60), index))) continue;
    end = index + hint.phrase.length;
    if (!hints.has(hint.phrase.toLowerCase())) hints.set(hint.phrase.toLowerCase(), hint);
  }
  return [...hints.values()];
}
