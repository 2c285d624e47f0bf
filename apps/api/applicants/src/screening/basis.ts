import { SCORE_CATEGORIES, type CriteriaWeights, type Job, type ScoringPolicy } from '@muster/contracts';
import { METHOD_VERSION } from '@muster/matching/version';

/** What an evaluation was made with. */
export interface Basis {
  methodVersion: number;
  criteriaVersion: number;
  weights: CriteriaWeights;
  /** The three in one value, so that an index can count the scores that are out of date. */
  key: string;
}

/** What scoring needs to know, as its owners have it now. */
export interface Terms {
  job: Job;
  policy: ScoringPolicy;
  basis: Basis;
}

export function termsOf(job: Job, ofCompany: ScoringPolicy): Terms {
  const { criteriaVersion, thresholds = {} } = job;
  const { criteriaWeights: weights } = ofCompany;
  const key = [
    METHOD_VERSION,
    criteriaVersion,
    ...SCORE_CATEGORIES.map((category) => weights[category]),
  ].join(' ');
  return {
    job,
    // They have crossed NATS as JSON, so none is undefined.
    policy: { ...ofCompany, ...thresholds },
    basis: { methodVersion: METHOD_VERSION, criteriaVersion, weights, key },
  };
}
