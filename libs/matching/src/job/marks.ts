import type { Language } from '../language/detect';
import { likenessOf } from '../language/likeness';
import { sentencesOf } from '../language/sentences';
import { tokensOf } from '../language/tokens';
import { GENERAL } from '../vocabulary';
import { isSpecific, type Term } from './needs';
import type { JobToMatch } from './requirement';

/** One thing that marks the job's work out from other work. */
export interface Mark {
  key: string;
  /** The forms in which the job names it. Finding them all says no more than finding one. */
  terms: Term[];
  weight: number;
}

/** A driving licence or a spreadsheet is asked for in every trade. */
const OF_ANY_TRADE = 0.5;
/** A long advert opens with the employer's story and closes with its offer, in any language. */
const IN_THE_FRAME = 0.6;
const MIN_FRAMED_SENTENCES = 5;
/** A task begins with its verb in most languages, and trades differ less in their verbs than in their objects. */
const AS_OPENING_WORD = 0.25;
/** What an advert keeps returning to is what the work is about. */
const REPEATED = 1.3;
/** It bounds the work on a long advert. */
const MAX_COMPARED = 300;

function bodyOf(description: string): string[] {
  const sentences = description
    .split('\n')
    .flatMap((line) => sentencesOf(line).map(({ start, end }) => line.slice(start, end)));
  return sentences.length >= MIN_FRAMED_SENTENCES ? sentences.slice(1, -1) : sentences;
}

function areOneWord(one: Term, other: Term, language: Language): boolean {
  const [first, second] = [one.words[0]?.form, other.words[0]?.form];
  if (one.concept || other.concept || !first || !second) return false;
  return (likenessOf(first, second, language) ?? likenessOf(second, first, language))?.part === 'whole';
}

function familiesOf(terms: Term[], language: Language): [Term, ...Term[]][] {
  const families: [Term, ...Term[]][] = [];
  for (const [index, term] of terms.entries()) {
    const isKin = (other: Term): boolean => areOneWord(term, other, language);
    const family = index < MAX_COMPARED ? families.find((known) => known.some(isKin)) : undefined;
    if (family) family.push(term);
    else families.push([term]);
  }
  return families;
}

/** With no corpus to tell which words are rare, each is weighed by where and how often the job itself says it. */
export function marksOf(terms: Term[], options: Term[][], job: JobToMatch, language: Language): Mark[] {
  const { title, description, requirements = [], responsibilities = [], skills = [] } = job;
  const counts = new Map<string, number>();
  const texts = [title, ...bodyOf(description), ...requirements, ...responsibilities, ...skills];
  for (const { key } of texts.flatMap(tokensOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const openers = options
    .map((option) => option.filter(isSpecific))
    .flatMap((all) => (all.length > 1 ? all.slice(0, 1) : []));
  const opening = new Set(openers.map(({ key }) => key));

  const weightOf = (family: [Term, ...Term[]]): number => {
    const [{ concept }] = family;
    if (concept) return concept.field === GENERAL ? OF_ANY_TRADE : 1;
    const count = family.reduce((sum, { key }) => sum + (counts.get(key) ?? 0), 0);
    if (count > 1) return REPEATED;
    return (
      (count === 0 ? IN_THE_FRAME : 1) * (family.some(({ key }) => opening.has(key)) ? AS_OPENING_WORD : 1)
    );
  };
  return familiesOf(terms, language).map((family) => ({
    key: family[0].key,
    terms: family,
    weight: weightOf(family),
  }));
}
