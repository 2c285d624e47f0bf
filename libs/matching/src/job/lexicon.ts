import { keysShownBy, lineageOf, wordsOfField, type Concept, type Phrase } from '../language/concepts';
import type { Language } from '../language/detect';
import { likenessOf, type Likeness } from '../language/likeness';
import type { Form, Token } from '../language/tokens';
import type { Field } from '../vocabulary';
import { Initials } from './initials';
import { isSpecific, type Term } from './needs';

/** How strongly some words show each of the job's keys, from 0 to 1. */
export type Shown = Map<string, number>;

type Hit = Likeness & { key: string };

/** MySQL is something like PostgreSQL. */
const SIBLING = 0.35;
/** Only some words of a name of several. */
const PART_OF_NAME = 0.8;
const OTHER_ACCENTS = 0.5;
const LONGEST_SYLLABLE = 4;
/** They bound the work on a long advert, and the memory that it keeps. */
const MAX_LOOSE_WORDS = 300;
const MAX_HITS = 6;
const MAX_REMEMBERED = 20_000;

const isLoneName = ({ concept, words }: Term): boolean => concept !== undefined && words.length === 1;

/** The words that a job cares about. It remembers what each word of a resume shows, as resumes share most of theirs. */
export class Lexicon {
  readonly #wanted: Set<string>;
  readonly #spellings: Set<string>;
  readonly #concepts: Concept[];
  readonly #loose: { form: Form; isName: boolean }[];
  readonly #topical: Set<string>;
  readonly #initials: Initials;
  readonly #byWord = new Map<string, Hit[]>();
  readonly #byConcept = new Map<Concept, Hit[]>();

  constructor(
    terms: Term[],
    options: Term[][],
    readonly language: Language,
    readonly field: Field | undefined,
  ) {
    this.#wanted = new Set(terms.flatMap(({ key, words }) => [key, ...words.map(({ form }) => form.key)]));
    this.#spellings = new Set(terms.flatMap(({ words }) => words.map(({ form }) => this.#spellingOf(form))));
    this.#concepts = [...new Set(terms.flatMap(({ concept }) => concept ?? []))];
    const loose = terms.flatMap((term) =>
      term.words
        .filter(
          ({ form, weight }) => (weight === 1 || language !== 'en') && /^[\p{L}\p{M}]{3,}$/u.test(form.key),
        )
        .map(({ form }) => [form.word, { form, isName: isLoneName(term) }] as const),
    );
    this.#loose = [...new Map(loose).values()].slice(0, MAX_LOOSE_WORDS);
    this.#topical = new Set(field ? wordsOfField(field, language) : []);
    this.#initials = new Initials(options);
  }

  /** Where words are single syllables, their accents tell them apart. */
  #spellingOf({ text, word }: Form): string {
    return this.language === 'other' && word.length <= LONGEST_SYLLABLE
      ? text.normalize().toLowerCase()
      : word;
  }

  #hitsOfWord(token: Token, isName: boolean): Hit[] {
    const spelling = this.#spellingOf(token);
    const id = isName || token.key.endsWith('!') ? `${token.key}#${spelling}` : spelling;
    const known = this.#byWord.get(id);
    if (known) return known;
    const strength = spelling === token.word || this.#spellings.has(spelling) ? 1 : OTHER_ACCENTS;
    const hits: Hit[] = this.#wanted.has(token.key) ? [{ key: token.key, part: 'whole', strength }] : [];
    for (const wanted of token.word.length >= 3 ? this.#loose : []) {
      // Between two known names the vocabulary decides, so that Java is not JavaScript.
      if (wanted.form.key === token.key || (isName && wanted.isName)) continue;
      const likeness = likenessOf(wanted.form, token, this.language);
      if (likeness) hits.push({ key: wanted.form.key, ...likeness });
    }
    if (this.#byWord.size >= MAX_REMEMBERED) this.#byWord.clear();
    const best = hits.sort((a, b) => b.strength - a.strength).slice(0, MAX_HITS);
    this.#byWord.set(id, best);
    return best;
  }

  #hitsOfConcept(phrase: Phrase, concept: Concept): Hit[] {
    const known = this.#byConcept.get(concept);
    if (known) return known;
    const [parent] = concept.broader;
    const isSibling = (other: Concept): boolean =>
      parent?.field === other.field && other.broader[0] === parent && !other.credential && !other.occupation;
    const keys = keysShownBy(phrase).slice(phrase.tokens.length);
    const hits = [
      ...this.#concepts.filter(isSibling).map(({ id }) => ({ key: id, strength: SIBLING })),
      ...keys.filter((key) => this.#wanted.has(key)).map((key) => ({ key, strength: 1 })),
    ].map((hit): Hit => ({ ...hit, part: 'whole' }));
    this.#byConcept.set(concept, hits);
    return hits;
  }

  #hitsOf(phrase: Phrase): Hit[] {
    const { tokens, concept } = phrase;
    if (!concept) return this.#hitsOfWord(tokens[0], false);
    return [
      ...tokens.flatMap((token) => this.#hitsOfWord(token, tokens.length === 1)),
      ...this.#hitsOfConcept(phrase, concept),
    ];
  }

  names({ id }: Concept): boolean {
    return this.#wanted.has(id);
  }

  /** False for most of a resume's words, which spares their sentences a closer reading. */
  notices(phrase: Phrase): boolean {
    return (
      phrase.concept !== undefined ||
      this.#topical.has(phrase.tokens[0].key) ||
      this.#hitsOf(phrase).length > 0 ||
      this.#initials.mayBeginAt(phrase.tokens[0])
    );
  }

  /** The first of the job's keys that the phrase plainly shows. */
  keyOf(phrase: Phrase): string | undefined {
    return this.#hitsOf(phrase).find(({ strength }) => strength >= PART_OF_NAME)?.key;
  }

  shownBy(phrases: Phrase[]): Shown {
    const shown: Shown = new Map();
    const parts = { head: new Map<string, number>(), tail: new Map<string, number>() };
    const raise = (key: string, strength: number): void => {
      if (strength > (shown.get(key) ?? 0)) shown.set(key, strength);
    };
    for (const phrase of phrases) {
      for (const hit of this.#hitsOf(phrase)) {
        raise(hit.key, hit.strength);
        if (hit.part !== 'whole')
          parts[hit.part].set(hit.key, Math.max(hit.strength, parts[hit.part].get(hit.key) ?? 0));
      }
    }
    for (const [key, head] of parts.head) raise(key, Math.min(head + (parts.tail.get(key) ?? 0), 1));
    for (const key of this.#initials.keysShownBy(phrases)) raise(key, 1);
    return shown;
  }

  /** The words among these that belong to the job's field of work, though the job may not use them. */
  topicsOf(phrases: Phrase[]): string[] {
    const topics: string[] = [];
    for (const { tokens, concept } of this.field ? phrases : []) {
      if (concept && lineageOf(concept).some(({ field }) => field === this.field)) topics.push(concept.id);
      else if (this.#topical.has(tokens[0].key)) topics.push(tokens[0].key);
    }
    return topics;
  }
}

/** The weighted share that is shown. Common words alone show nothing of something that has telling ones. */
function shareOf<Item extends { weight: number }>(
  items: Item[],
  strengthOfItem: (item: Item) => number,
): number {
  let [total, found, heaviest, heaviestFound] = [0, 0, 0, 0];
  for (const item of items) {
    const strength = strengthOfItem(item);
    total += item.weight;
    found += item.weight * strength;
    heaviest = Math.max(heaviest, item.weight);
    if (strength > 0) heaviestFound = Math.max(heaviestFound, item.weight);
  }
  return heaviest > 0 && heaviestFound === heaviest ? found / total : 0;
}

export function strengthOf({ key, words, concept }: Term, shown: Shown): number {
  const direct = shown.get(key) ?? 0;
  if (direct === 1 || !concept) return direct;
  if (words.length === 1)
    return Math.max(
      direct,
      concept.credential && concept.occupation ? 0 : (shown.get(words[0]?.form.key ?? '') ?? 0),
    );
  if (concept.credential) return direct;
  const byWords = shareOf(words, ({ form }) => shown.get(form.key) ?? 0);

  return Math.max(direct, byWords === 1 ? 1 : byWords * PART_OF_NAME);
}

/** The share of the terms that is shown. */
export const coverage = (terms: Term[], shown: Shown): number =>
  shareOf(terms, (term) => strengthOf(term, shown));

export const keysOfTerm = ({ key, words }: Term): string[] => [key, ...words.map(({ form }) => form.key)];

export const distinctTerms = (terms: Term[]): Term[] => [
  ...new Map(terms.filter(isSpecific).map((term) => [term.key, term])).values(),
];
