import type { Evidence } from '@muster/contracts';
import type { Phrase } from '@muster/wording';
import type { Term } from '../job/needs';
import type { Role } from '../resume/career';
import type { Passage } from '../resume/passages';

/** What the judges may know of a resume. Nothing in it says who the candidate is. */
export interface Profile {
  passages: Passage[];
  roles: Role[];
  /** Whether any role is much like the advertised one. */
  inTheTrade: boolean;
  now: Date;
}

export interface Finding {
  /** From 0 to 1. */
  credit: number;
  evidence: Evidence[];
  note?: Phrase;
}

export const NOTHING: Finding = { credit: 0, evidence: [] };

/** The least credit for each verdict. */
export const MET = 0.7;
export const PARTIAL = 0.25;

export const MAX_QUOTES = 3;

/** The first of those with the most credit. Only the best counts, so repetition gains nothing. */
export const strongest = (findings: Finding[]): Finding =>
  findings.reduce((best, finding) => (finding.credit > best.credit ? finding : best), NOTHING);

export const weightOfTerms = (terms: Term[]): number => terms.reduce((sum, { weight }) => sum + weight, 0);

/** The share of the terms that the keys show. Common words alone show nothing of a need that has telling ones. */
export function coverage(terms: Term[], keys: Set<string>): number {
  const shown = terms.filter(
    ({ key, words, credential }) => keys.has(key) || (!credential && words.every((word) => keys.has(word))),
  );
  const telling = Math.max(...terms.map(({ weight }) => weight));
  return shown.some(({ weight }) => weight === telling) ? weightOfTerms(shown) / weightOfTerms(terms) : 0;
}
