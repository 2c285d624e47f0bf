import { phrasesOf, type Phrase } from '../language/concepts';
import { weightOf } from '../language/word-classes';

export interface Term {
  key: string;
  /** The words it was written with. Together they also show it. */
  words: string[];
  weight: number;
  credential: boolean;
  /** A known concept or a proper name, rather than an ordinary word. */
  named: boolean;
}

/** One thing asked for. Any of its options will do: "Python or Go". */
export interface Need {
  options: Term[][];
  text: string;
}

type Link = 'and' | 'or' | 'comma' | 'example';

interface Item {
  link: Link;
  terms: Term[];
  start: number;
  end: number;
}

const LINK_WORDS = new Map<string, Link>([
  ...['and', 'with', 'plus', 'y', 'et', 'und'].map((word) => [word, 'and'] as const),
  ...['or', 'ou', 'oder', 'o'].map((word) => [word, 'or'] as const),
  ...['such', 'like', 'eg', 'ideally', 'preferably'].map((word) => [word, 'example'] as const),
  ['including', 'comma'],
]);

function linkIn(gap: string): Link | undefined {
  if (gap.includes('(')) return 'example';
  if (/[;&)]/.test(gap)) return 'and';
  if (gap.includes('/')) return 'or';
  return /[,:、]/.test(gap) ? 'comma' : undefined;
}

export function termOf({ tokens, concept }: Phrase): Term {
  const [first] = tokens;
  return {
    key: concept?.id ?? first.key,
    words: tokens.map(({ key }) => key),
    weight: concept ? 1 : weightOf(first),
    credential: concept?.credential ?? false,
    named: concept !== undefined || /\p{Lu}/u.test(first.start > 0 ? first.text : first.text.slice(1)),
  };
}

function itemsOf(text: string): Item[] {
  const items: Item[] = [];
  let link: Link | undefined = 'and';
  let position = 0;
  for (const phrase of phrasesOf(text)) {
    const { start, word } = phrase.tokens[0];
    const spoken = phrase.concept ? undefined : LINK_WORDS.get(word);
    const written = linkIn(text.slice(position, start));
    position = phrase.tokens.at(-1)?.end ?? start;
    if (link !== 'example' || written === 'and') link = spoken ?? written ?? link;

    const term = termOf(phrase);
    if (spoken || term.weight === 0) continue;
    const open = items.at(-1);
    if (open && !link) {
      open.terms.push(term);
      open.end = position;
    } else {
      items.push({ link: link ?? 'and', terms: [term], start, end: position });
    }
    link = undefined;
  }
  return items;
}

/** A comma means what the conjunction that ends its list means: "A, B or C" offers a choice of three. */
function resolveCommas(items: Item[]): void {
  let following: Link = 'and';
  for (const item of items.toReversed()) {
    if (item.link === 'comma') item.link = following;
    else following = item.link === 'or' ? 'or' : 'and';
  }
}

export function needsOf(text: string): Need[] {
  const items = itemsOf(text);
  resolveCommas(items);
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    const amongExamples =
      group?.some(({ link }) => link === 'example') && !/[);]/.test(text.slice(last?.end, item.start));
    if (group && (item.link !== 'and' || amongExamples)) group.push(item);
    else groups.push([item]);
  }
  return groups.map((group) => {
    const written = text.slice(group[0]?.start, group.at(-1)?.end);
    const unclosed = written.lastIndexOf('(') > written.lastIndexOf(')');
    return { options: group.map(({ terms }) => terms), text: unclosed ? `${written})` : written };
  });
}

export const termsOf = (needs: Need[]): Term[] => needs.flatMap(({ options }) => options.flat());

export const isSpecific = ({ weight }: Term): boolean => weight === 1;
