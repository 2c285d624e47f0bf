import type { Phrase } from '../language/concepts';
import type { Form } from '../language/tokens';
import type { Term } from './needs';

/** Two letters are the initials of too many things. */
const ABBREVIATION = /^\p{Lu}{3,6}s?$/u;
const [SHORTEST, LONGEST] = [3, 6];
const SMALL_WORDS = new Set('of and the for to in de du des la le et y en del und fur der'.split(' '));
const isCapitalised = ({ text }: Form): boolean => /^\p{Lu}\p{Ll}/u.test(text);

/** Joins abbreviations that the vocabulary lacks to their words: "PTW" and "Permit to Work", in either direction. */
export class Initials {
  /** The job's abbreviations, by their letters. */
  readonly #short = new Map<string, string>();
  /** The keys of the job's longer names, by their initials. */
  readonly #long = new Map<string, string[]>();

  constructor(options: Term[][]) {
    for (const terms of options) {
      const forms = terms.flatMap(({ words }) => words.map(({ form }) => form));
      for (const { concept, key, words } of terms) {
        const form = words[0]?.form;
        if (form && !concept && ABBREVIATION.test(form.text)) this.#short.set(form.word, key);
      }
      if (forms.length >= SHORTEST && forms.length <= LONGEST)
        this.#long.set(
          forms.map(({ word }) => word[0]).join(''),
          terms.map(({ key }) => key),
        );
    }
  }

  /** Three words begin with any three letters too often, so they must be a name: in capitals, or all that is said. */
  #spelledOutFrom(words: Form[], start: number): string | undefined {
    let [all, main, isName] = ['', '', true];
    for (const [offset, form] of words.slice(start, start + LONGEST + 2).entries()) {
      all += form.word[0];
      if (SMALL_WORDS.has(form.word)) continue;
      main += form.word[0];
      isName &&= isCapitalised(form);
      const key = this.#short.get(main) ?? this.#short.get(all);
      if (key && (isName || main.length > SHORTEST || offset + 1 === words.length)) return key;
    }
    return undefined;
  }

  mayBeginAt({ word }: Form): boolean {
    return this.#short.size > 0 || this.#long.has(word);
  }

  keysShownBy(phrases: Phrase[]): string[] {
    const keys: string[] = [];
    for (const { tokens, concept } of this.#long.size > 0 ? phrases : []) {
      const named = concept ? undefined : this.#long.get(tokens[0].word);
      if (named && ABBREVIATION.test(tokens[0].text)) keys.push(...named);
    }
    const words = this.#short.size > 0 ? phrases.flatMap(({ tokens }) => tokens) : [];
    for (const [letters] of this.#short) {
      for (const [start, { word }] of words.entries()) {
        const key = word[0] === letters[0] ? this.#spelledOutFrom(words, start) : undefined;
        if (key) keys.push(key);
      }
    }
    return keys;
  }
}
