import { FIELDS, type Field } from '../vocabulary';
import type { Language } from './detect';
import { formOf, tokensOf, type Form, type Token } from './tokens';

export interface Concept {
  /** Starts with `#`, so that it is never taken for a word. */
  id: string;
  field: Field;
  credential: boolean;
  occupation: boolean;
  /** The words of its first name. */
  keys: string[];
  /** What it also shows, nearest first. */
  broader: Concept[];
}

/** A word, or the few words that name one concept. */
export interface Phrase {
  tokens: [Token, ...Token[]];
  concept?: Concept;
}

interface Branch {
  concept?: Concept;
  /** A "data analyst" and "data analysis" have the same stems, so an occupation goes by its last word's base. */
  occupations?: Map<string, Concept>;
  next?: Map<string, Branch>;
}

/** One word names a concept only as it is listed, since stems would take "waiting" for a waiter and "type" for typing. */
interface Dictionary {
  byBase: Map<string, Concept>;
  /** "Scala" has no other forms, and is not "scale". */
  proper: Map<string, Concept>;
  /** "ER" and "SEN" are names only in capitals. */
  inCapitals: Map<string, Concept>;
  /** "Precepted" is precepting. */
  verbs: Map<string, Concept>;
  /** Names of several words, by their stems. */
  longer: Map<string, Branch>;
}

/** The order of a line's columns. */
const COLUMNS: Language[] = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl'];
/** A name is the same with or without them. */
const LINKS = new Set(
  'and of the for de del la el en y a et du des le aux au und fur der im da do di e'.split(' '),
);
/** English names that mean something else in other languages. */
const FALSE_FRIENDS = new Set([
  'chef',
  'server',
  'porter',
  'controller',
  'coach',
  'barber',
  'editor',
  'doctor',
  'mason',
]);

/** The letters of "class A" and "C+E" link nothing. */
const isLink = ({ word, text }: Form): boolean => LINKS.has(word) && text !== 'A' && text !== 'E';
const plainKey = ({ key, word }: Form): string => (key.endsWith('!') ? formOf(word).key : key);
const baseKey = ({ key, base }: Form): string => (key.endsWith('!') ? key : base);
const wordsOfName = (name: string): Token[] =>
  tokensOf(name).filter((token, at) => at === 0 || !isLink(token));

function readConcepts(): Map<Concept, string[]> {
  const lines = FIELDS.flatMap((field) =>
    (['occupations', 'credentials', 'skills'] as const).flatMap((list) =>
      (field[list]?.trim().split('\n') ?? []).map((line) => {
        const [names = '', broader] = line.replace(/^\*/, '').split(' > ');
        const columns = names.split('|').map((column) => column.trim());
        const name = columns[0]?.split(' = ')[0] ?? '';
        const concept: Concept = {
          id: `#${name}`,
          field,
          credential: list === 'credentials' || line.startsWith('*'),
          occupation: list === 'occupations',
          keys: wordsOfName(name).map(({ key }) => key),
          broader: [],
        };
        return { concept, columns, broader: broader?.split(', ') ?? [] };
      }),
    ),
  );
  const byId = new Map(lines.map(({ concept }) => [concept.id, concept]));
  for (const { concept, broader } of lines) {
    concept.broader = broader.map((name) => {
      const found = byId.get(`#${name}`);
      if (!found) throw new Error(`The vocabulary has no “${name}”, which ${concept.id} leads to.`);
      return found;
    });
  }
  return new Map(lines.map(({ concept, columns }) => [concept, columns]));
}

function enter(
  { byBase, proper, inCapitals, verbs, longer }: Dictionary,
  name: string,
  concept: Concept,
  language: Language,
): void {
  const words = wordsOfName(name);
  const [first] = words;
  if (!first) return;
  if (words.length === 1) {
    if (/^[A-Z&]{2,3}$/.test(name)) inCapitals.set(first.word, concept);
    else if (language !== 'de' && /[A-Z]/.test(name) && !first.key.endsWith('!'))
      proper.set(first.word, concept);
    else byBase.set(baseKey(first), concept);
    if (/(?:ing|ion|ed)$/.test(name) && !concept.occupation) verbs.set(first.key, concept);
    return;
  }
  let branch: Branch = { next: longer };
  for (const key of words.map(plainKey)) {
    branch.next ??= new Map();
    const next = branch.next.get(key) ?? {};
    branch.next.set(key, next);
    branch = next;
  }
  if (concept.occupation) (branch.occupations ??= new Map()).set(words.at(-1)?.base ?? '', concept);
  if (!concept.occupation || !branch.concept) branch.concept = concept;
}

let concepts: Map<Concept, string[]> | undefined;
const dictionaries = new Map<number, Dictionary>();

/** Built on first use. English names are known in every language, as adverts everywhere borrow them. */
function dictionaryOf(language: Language): Dictionary {
  const column = COLUMNS.indexOf(language);
  const known = dictionaries.get(column);
  if (known) return known;
  const dictionary: Dictionary = {
    byBase: new Map(),
    proper: new Map(),
    inCapitals: new Map(),
    verbs: new Map(),
    longer: new Map(),
  };
  concepts ??= readConcepts();
  for (const [concept, [english = '']] of concepts) {
    for (const name of english.split(' = '))
      if (column === 0 || !FALSE_FRIENDS.has(name)) enter(dictionary, name, concept, 'en');
  }
  for (const [concept, columns] of column > 0 ? concepts : [])
    for (const name of columns[column]?.split(' = ') ?? []) enter(dictionary, name, concept, language);
  dictionaries.set(column, dictionary);
  return dictionary;
}

const JOINS_WORDS = /^[ &/+'’-]{0,3}$/;

function conceptOfWord(token: Token, { byBase, proper, inCapitals, verbs }: Dictionary): Concept | undefined {
  const { text, word, key } = token;
  const abbreviated = inCapitals.get(word);
  if (abbreviated && text.startsWith(text.slice(0, 2).toUpperCase())) return abbreviated;
  return (
    proper.get(word) ??
    byBase.get(baseKey(token)) ??
    (word.endsWith('ed') || word.endsWith('ing') ? verbs.get(key) : undefined)
  );
}

function phraseAt(text: string, tokens: Token[], index: number, dictionary: Dictionary): Phrase {
  const first = tokens[index] as Token;
  let concept = conceptOfWord(first, dictionary);
  let last = index;
  let branch = dictionary.longer.get(plainKey(first));
  for (let at = index + 1; branch?.next && at < tokens.length; at += 1) {
    const token = tokens[at] as Token;
    if (!isLink(token)) branch = branch.next.get(plainKey(token));
    if (!branch || !JOINS_WORDS.test(text.slice(tokens[at - 1]?.end, token.start))) break;
    if (!isLink(token) && branch.concept)
      [concept, last] = [branch.occupations?.get(token.base) ?? branch.concept, at];
  }
  return { tokens: last === index ? [first] : [first, ...tokens.slice(index + 1, last + 1)], concept };
}

export function phrasesOf(text: string, language: Language, tokens: Token[] = tokensOf(text)): Phrase[] {
  const dictionary = dictionaryOf(language);
  const phrases: Phrase[] = [];
  for (let index = 0; index < tokens.length;) {
    const phrase = phraseAt(text, tokens, index, dictionary);
    phrases.push(phrase);
    index += phrase.tokens.length;
  }
  return phrases;
}

const MIN_HEAD = 5;

/** The occupation that ends a compound: a "Betriebselektriker" is an "Elektriker". */
export function occupationEnding({ base }: Form, language: Language): Concept | undefined {
  if (language !== 'de' && language !== 'nl') return undefined;
  const { byBase } = dictionaryOf(language);
  for (let start = 3; start <= base.length - MIN_HEAD; start += 1) {
    const concept = byBase.get(base.slice(start));
    if (concept?.occupation) return concept;
  }
  return undefined;
}

const lineages = new Map<Concept, readonly Concept[]>();

/** The concept and all broader ones. */
export function lineageOf(concept: Concept): readonly Concept[] {
  const lineage = lineages.get(concept) ?? [concept, ...concept.broader.flatMap(lineageOf)];
  lineages.set(concept, lineage);
  return lineage;
}

/** Everything that a phrase is evidence of: its words, its concept and all broader ones. */
export const keysShownBy = ({ tokens, concept }: Phrase): string[] => [
  ...tokens.map(({ key }) => key),
  ...(concept ? lineageOf(concept).flatMap(({ id, keys }) => [id, ...keys]) : []),
];

/** The everyday words of a field of work, as stems. */
export function wordsOfField({ words }: Field, language: Language): string[] {
  const columns = words.split('|');
  return tokensOf(columns[COLUMNS.indexOf(language)] ?? '').map(({ key }) => key);
}
