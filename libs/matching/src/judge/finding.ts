import type { Evidence } from '@muster/contracts';
import type { Phrase } from '@muster/wording';
import type { Career } from '../resume/career';
import type { Claim } from '../resume/claims';
import type { Passage } from '../resume/passages';

export interface PlacedClaim {
  claim: Claim;
  passage: Passage;
}

/** What the judges may know of a resume. Nothing in it says who the candidate is. */
export interface Profile extends Career {
  passages: Passage[];
  /** By each of the job's keys that they show. */
  claims: Map<string, PlacedClaim[]>;
  now: Date;
}

export function profileOf(passages: Passage[], career: Career, now: Date): Profile {
  const claims = new Map<string, PlacedClaim[]>();
  for (const passage of passages) {
    for (const claim of passage.claims) {
      const placed = { claim, passage };
      for (const key of claim.shown.keys()) {
        if (!claims.get(key)?.push(placed)) claims.set(key, [placed]);
      }
    }
  }
  return { ...career, passages, claims, now };
}

export interface Finding {
  /** How fully the resume shows it, from 0 to 1. This gives the verdict. */
  shown: number;
  /** What it adds to the score. It is less than `shown` where little related work stands behind the words. */
  credit: number;
  evidence: Evidence[];
  note?: Phrase;
}

export const NOTHING: Finding = { shown: 0, credit: 0, evidence: [] };

/** The least that must be shown for each verdict. */
export const MET = 0.7;
export const PARTIAL = 0.15;

/** From this backing on, the candidate is taken to work in the trade. */
export const IN_THE_TRADE = 0.55;

export const MAX_QUOTES = 3;

/** The first of those with the most credit. Only the best counts, so repetition gains nothing. */
export const strongest = (findings: Finding[]): Finding =>
  findings.reduce((best, finding) => (finding.credit > best.credit ? finding : best), NOTHING);
