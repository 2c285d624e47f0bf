import { wordsOf } from '../layout/words';
import { COMPOUNDS, NOUNS, PHRASES, QUALIFIERS, WEAK_NOUNS, type SectionKind } from './heading-words';

export interface HeadingMatch {
  kind: SectionKind;
  /** Every word belongs to a heading. Otherwise it could also be a job title, like "Head of Customer Experience". */
  certain: boolean;
}

const MAX_LENGTH = 60;
const MAX_WORDS = 6;
const ASIDE = / ?\((?![^()]*\d{4})[^()]{1,25}\):?$/;

const kindOf = (word: string): SectionKind | undefined =>
  NOUNS.get(word) ?? (word.length > 11 ? COMPOUNDS.find(([ending]) => ending.test(word))?.[1] : undefined);

/** Wide letter-spacing can leave spaces within words and none between them. */
function respaced(words: string[]): string[] {
  if (words.length < 2 || (words.length < 4 && words.every(({ length }) => length > 2))) return words;
  const joined = words.join('');
  if (NOUNS.has(joined)) return [joined];
  if (words.filter(({ length }) => length <= 2).length < 4) return words;
  const known = (word: string): boolean => NOUNS.has(word) || QUALIFIERS.has(word);
  const cut = [...joined].findIndex((_, at) => known(joined.slice(0, at)) && known(joined.slice(at)));
  return cut < 0 ? words : [joined.slice(0, cut), joined.slice(cut)];
}

export function matchHeading(text: string): HeadingMatch | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const bare = text.endsWith(')') ? text.replace(ASIDE, '') : text;
  if (/[\d@\t(]|\.$|: ?[^- ]/.test(bare)) return undefined;
  const words = respaced(wordsOf(bare));
  if (words.length > MAX_WORDS) return undefined;
  const phrase = PHRASES.get(words.join(' '));
  if (phrase) return { kind: phrase, certain: true };

  const nouns = words.filter(kindOf);
  const noun =
    nouns.find((word) => !WEAK_NOUNS.has(word)) ?? nouns.find((word) => word !== 'additional') ?? nouns[0];
  const kind = kindOf(noun ?? '');
  if (!noun || !kind) return undefined;
  const certain = words.every((word) => kindOf(word) ?? QUALIFIERS.has(word));
  if (!certain && WEAK_NOUNS.has(noun)) return undefined;

  // "Leadership (advanced)" is a skill.
  if (bare !== text && kind !== 'experience' && kind !== 'education' && !/\((?:cont|select)/i.test(text))
    return undefined;

  const kinds = nouns.map(kindOf);
  const joint = / (?:and|&|y|et|und|e) |[/,]/i.test(bare);
  if (
    kind === 'experience' &&
    kinds.includes('unpaid') &&
    !(joint && words.some((word) => /^(?:work|professional|employment)$/.test(word)))
  )
    return { kind: 'unpaid', certain };
  if (kind === 'summary' && words.includes('skills')) return { kind: 'skills', certain };
  return { kind, certain };
}

export const isKnownHeading = (text: string): boolean => matchHeading(text)?.certain ?? false;
