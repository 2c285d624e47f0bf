import { isUnspaced, tokensOf, type Token } from '../language/tokens';
import type { Passage } from '../resume/passages';

type Aspect = 'word' | 'key';

/** Fewer words than this in a row are shared by chance. */
const RUN = 4;
/** This share of a passage's words makes it a copy. */
const MOSTLY = 0.8;
/** One honest line can read like the advert, but not this many words, nor half of a short advert. */
const TOO_MANY_WORDS = 18;
const FEWEST_WORDS = 8;
const MAX_ADVERT_WORDS = 5000;

const joined = (tokens: Token[], aspect: Aspect): string => tokens.map((token) => token[aspect]).join(' ');

/** The advert's runs of words, as written and as stems. */
export class Wording {
  readonly length: number;
  readonly #runs = { word: new Set<string>(), key: new Set<string>() };
  readonly #keys: Set<string>;
  readonly #words: Set<string>;

  constructor(texts: string[]) {
    const tokens = texts.flatMap(tokensOf).slice(0, MAX_ADVERT_WORDS);
    this.length = tokens.length;
    this.#keys = new Set(tokens.map(({ key }) => key));
    this.#words = new Set(tokens.map(({ word }) => word));
    for (const aspect of ['word', 'key'] as const)
      for (let at = 0; at + RUN <= tokens.length; at += 1)
        this.#runs[aspect].add(joined(tokens.slice(at, at + RUN), aspect));
  }

  has({ word }: Token): boolean {
    return this.#words.has(word);
  }

  /** How many of the words stand in runs that the advert also has. */
  copiedOf(tokens: Token[], aspect: Aspect): number {
    let [copied, known, countedTo] = [0, 0, 0];
    for (let end = 1; end <= tokens.length; end += 1) {
      known = this.#keys.has(tokens[end - 1]?.key ?? '') ? known + 1 : 0;
      if (known < RUN || !this.#runs[aspect].has(joined(tokens.slice(end - RUN, end), aspect))) continue;
      copied += Math.min(end - countedTo, RUN);
      countedTo = end;
    }
    return copied;
  }

  /** Whether nearly all of the words are the advert's. It says little by itself. */
  echoes(tokens: Token[]): boolean {
    const own = tokens.filter(({ key }) => !this.#keys.has(key)).length;
    return own <= (1 - MOSTLY) * tokens.length;
  }
}

/**
 * The passages that were copied from the advert. Someone who does this very work may describe it in the same words, so
 * in a related role only an exact copy counts, and nowhere does a short one alone.
 */
export function pastedAdvertIn(
  passages: Passage[],
  wording: Wording,
  isRelated: (passage: Passage) => boolean,
): Passage[] {
  const measured = passages.map((passage) => {
    const { tokens, setting, evidence } = passage;
    const copied = wording.copiedOf(tokens, isRelated(passage) ? 'word' : 'key');
    // Degrees and licences have one name, and so have many skills.
    const isName =
      ['title', 'education', 'certification'].includes(setting) ||
      (setting === 'skills' && isRelated(passage));
    const words = isUnspaced(evidence.quote) ? copied / 2 : copied;
    const isCopy = (copied > 0 && copied >= MOSTLY * tokens.length) || words >= TOO_MANY_WORDS * MOSTLY;
    return { passage, copied, words: isCopy && (!isName || words >= TOO_MANY_WORDS) ? words : 0 };
  });
  const copies = measured.filter(({ words }) => words > 0);
  const total = copies.reduce((sum, { passage, words }) => sum + words * (isRelated(passage) ? 1 : 2), 0);
  const least = copies.some(({ passage }) => !isRelated(passage)) ? 2 * FEWEST_WORDS : FEWEST_WORDS;
  if (total < Math.max(Math.min(TOO_MANY_WORDS, wording.length / 2), least)) return [];

  // The advert's short lines, and those with a few words put before them, were pasted along with its long ones.
  const pasted = new Set(copies.map(({ passage }) => passage));
  for (const order of [measured, measured.toReversed()]) {
    for (const [index, { passage, copied }] of order.entries()) {
      const previous = order[index - 1]?.passage;
      const follows = previous && pasted.has(previous) && previous.setting === passage.setting;
      const isEcho = copied >= passage.tokens.length / 2 || wording.echoes(passage.tokens);
      if (follows && isEcho) pasted.add(passage);
    }
  }
  return passages.filter((passage) => pasted.has(passage));
}
