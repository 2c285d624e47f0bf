import { tokensOf, type Token } from './tokens';
import { CREDENTIALS, SKILLS } from './vocabulary';

export interface Concept {
  /** Starts with `#`, so that it is never taken for a word. */
  id: string;
  credential: boolean;
  /** The words of its first name. */
  keys: string[];
  broader: string[];
}

const keysOf = (name: string): string[] =>
  tokensOf(name)
    .filter(({ word }) => word !== 'and')
    .map(({ key }) => key);

const BY_NAME = new Map<string, Concept>();
for (const [list, credential] of [
  [CREDENTIALS, true],
  [SKILLS, false],
] as const) {
  for (const line of list.trim().split('\n')) {
    const [same = '', broader] = line.split(' > ');
    const names = same.split(' = ').map(keysOf);
    const keys = names[0] ?? [];
    const concept = { id: `#${keys.join(' ')}`, credential, keys, broader: broader?.split(', ') ?? [] };
    for (const name of names) BY_NAME.set(name.join(' '), concept);
  }
}
const LONGEST_NAME = 7;

/** A word, or the few words that name one concept. */
export interface Phrase {
  tokens: [Token, ...Token[]];
  concept?: Concept;
}

function phraseAt(text: string, tokens: Token[], index: number, first: Token): Phrase {
  let longest: Phrase = { tokens: [first], concept: BY_NAME.get(first.key) };
  let name = first.key;
  const following = tokens.slice(index + 1, index + LONGEST_NAME);
  for (const [count, token] of following.entries()) {
    const gap = text.slice((following[count - 1] ?? first).end, token.start);
    if (!/^[ &/'’-]{0,3}$/.test(gap)) break;
    if (token.word === 'and') continue;
    name += ` ${token.key}`;
    const concept = BY_NAME.get(name);
    if (concept) longest = { tokens: [first, ...following.slice(0, count + 1)], concept };
  }
  return longest;
}

export function phrasesOf(text: string): Phrase[] {
  const tokens = tokensOf(text);
  const phrases: Phrase[] = [];
  let next = 0;
  for (const [index, token] of tokens.entries()) {
    if (index < next) continue;
    const phrase = phraseAt(text, tokens, index, token);
    phrases.push(phrase);
    next = index + phrase.tokens.length;
  }
  return phrases;
}

const shownByConcept = new Map<Concept, string[]>();

function shownBy(concept: Concept): string[] {
  const shown = shownByConcept.get(concept) ?? [
    concept.id,
    ...concept.keys,
    ...concept.broader.flatMap(phrasesOf).flatMap(keysShownBy),
  ];
  shownByConcept.set(concept, shown);
  return shown;
}

/** Everything that a phrase is evidence of: its words, its concept and all broader ones. */
export const keysShownBy = ({ tokens, concept }: Phrase): string[] => [
  ...tokens.map(({ key }) => key),
  ...(concept ? shownBy(concept) : []),
];
