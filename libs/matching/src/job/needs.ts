import { AND_ABROAD, OR_ABROAD } from '../language/abroad';
import { phrasesOf, type Concept, type Phrase } from '../language/concepts';
import type { Language } from '../language/detect';
import type { Form } from '../language/tokens';
import { weightOf } from '../language/word-classes';

export interface Term {
  key: string;
  /** The words it was written with. Together they also show it. */
  words: { form: Form; weight: number }[];
  weight: number;
  concept?: Concept;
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

const linking = (words: string[], link: Link): [string, Link][] => words.map((word) => [word, link]);
const ENGLISH_LINKS = new Map([
  ...linking(['and', 'with', 'plus'], 'and'),
  ...linking(['or'], 'or'),
  ...linking(['such', 'like', 'eg', 'ideally', 'preferably'], 'example'),
  ...linking(['including'], 'comma'),
]);
const LINKS_ABROAD = new Map([...linking(AND_ABROAD, 'and'), ...linking(OR_ABROAD, 'or')]);

function linkOf(word: string, language: Language): Link | undefined {
  if (language === 'en') return ENGLISH_LINKS.get(word);
  // "And" in Dutch, but "in" or "a" elsewhere.
  return word === 'en' && language !== 'nl' ? undefined : LINKS_ABROAD.get(word);
}

function linkIn(gap: string): Link | undefined {
  if (/[(（]/.test(gap)) return 'example';
  if (/[;&)；）]/.test(gap)) return 'and';
  if (gap.includes('/')) return 'or';
  return /[,:、，،・：]/.test(gap) ? 'comma' : undefined;
}

export function termOf({ tokens, concept }: Phrase, language: Language): Term {
  const [first] = tokens;
  const words = tokens.map((form) => ({ form, weight: weightOf(form, language) }));
  // German gives every noun a capital.
  const opensWithCapital = first.start > 0 && language !== 'de';
  return {
    key: concept?.id ?? first.key,
    words: words.filter(({ weight }) => weight > 0 || words.length === 1),
    weight: concept ? 1 : weightOf(first, language),
    concept,
    named: concept !== undefined || /\p{Lu}/u.test(opensWithCapital ? first.text : first.text.slice(1)),
  };
}

function itemsOf(text: string, language: Language): Item[] {
  const items: Item[] = [];
  let link: Link | undefined = 'and';
  let position = 0;
  for (const phrase of phrasesOf(text, language)) {
    const { start, word } = phrase.tokens[0];
    const spoken = phrase.concept ? undefined : linkOf(word, language);
    const written = linkIn(text.slice(position, start));
    position = phrase.tokens.at(-1)?.end ?? start;
    if (link !== 'example' || written === 'and') link = spoken ?? written ?? link;

    const term = termOf(phrase, language);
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

export function needsOf(text: string, language: Language): Need[] {
  const items = itemsOf(text, language);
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
