import { strengthOf } from '../job/lexicon';
import type { ReadJob } from '../job/read-job';
import type { Passage } from './passages';

export interface Content {
  /** How much of the job's work the lines tell of, from 0 to 1. */
  amount: number;
  /** The share of the lines that tell of it. */
  focus: number;
}

/** Real work shows in line after line, so no one line can say that a role is like the job. */
const MOST_FOR_A_LINE = 2.5;
/** A word of the job's field that the job itself does not use. */
const TOPIC = 0.75;
/** One shared word is chance, and the longer the text, the more of them are. */
const CHANCE = 0.1;
const CHANCE_FOR_A_WORD = 0.002;

function signsOf({ claims }: Passage, { marks }: ReadJob): Map<string, number> {
  const signs = new Map<string, number>();
  for (const { shown, topics, standing } of claims) {
    if (standing !== 'held') continue;
    for (const topic of topics) signs.set(topic, Math.max(signs.get(topic) ?? 0, TOPIC));
    for (const { key, terms, weight } of shown.size > 0 ? marks : []) {
      let strength = 0;
      for (const term of terms) strength = Math.max(strength, strengthOf(term, shown));
      // Squared, since one word can be a part of many of the job's.
      const sign = weight * strength ** 2;
      if (sign > (signs.get(key) ?? 0)) signs.set(key, sign);
    }
  }
  return signs;
}

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

/** Each sign counts once, in the fullest line that has it, so repetition gains nothing. */
export function contentOf(passages: Passage[], job: ReadJob): Content {
  const lines = passages
    .map((passage) => ({ signs: signsOf(passage, job), isTitle: passage.setting === 'title' }))
    .map((line) => ({ ...line, weight: sum(line.signs.values()) }))
    .sort((a, b) => b.weight - a.weight);
  const seen = new Map<string, number>();
  let [total, telling, silent] = [0, 0, 0];
  for (const { signs, weight, isTitle } of lines) {
    let added = 0;
    for (const [key, strength] of signs) {
      added += Math.max(strength - (seen.get(key) ?? 0), 0);
      seen.set(key, Math.max(strength, seen.get(key) ?? 0));
    }
    total += Math.min(added, MOST_FOR_A_LINE);
    if (isTitle) continue;
    telling += Math.min(added, 1);
    silent += Number(weight === 0);
  }
  const scale = Math.min(Math.max(job.marks.length / 5, 2), 2.6);
  const words = new Set<string>();
  for (const { tokens } of passages) for (const { key } of tokens) words.add(key);
  const chance = CHANCE + CHANCE_FOR_A_WORD * words.size;
  return {
    amount: 1 - Math.exp(-Math.max(total - chance, 0) / scale),
    focus: telling / (telling + silent || 1),
  };
}
