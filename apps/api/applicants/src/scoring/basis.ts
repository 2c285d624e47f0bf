import { SCORE_CATEGORIES, type EvaluationBasis, type Job, type ScoringSettings } from '@muster/contracts';
import { METHOD_VERSION } from '@muster/matching/version';

/** What scoring needs to know, as its owners have it now. */
export interface Terms {
  job: Job;
  policy: ScoringSettings;
}

export interface Basis extends EvaluationBasis {
  /** All that a score depends on in one value, so that an index can count those that are out of date. */
  key: string;
  /** The job's when the model was asked. A correction keeps the model's ruling, which may then be out of date. */
  modelCriteriaVersion?: number;
}

export const termsOf = (job: Job, ofCompany: ScoringSettings): Terms => ({
  job,
  // They have crossed NATS as JSON, so none is undefined.
  policy: { ...ofCompany, ...job.thresholds },
});

export const keyOf = ({ job, policy }: Terms, model = ''): string =>
  [
    METHOD_VERSION,
    job.criteriaVersion,
    ...SCORE_CATEGORIES.map((name) => policy.criteriaWeights[name]),
    model,
  ].join(' ');

export const basisOf = (
  terms: Terms,
  how: Pick<Basis, 'trigger' | 'by' | 'model' | 'modelCriteriaVersion' | 'fallback'>,
): Basis => ({
  ...how,
  at: new Date().toISOString(),
  methodVersion: METHOD_VERSION,
  criteriaVersion: terms.job.criteriaVersion,
  weights: terms.policy.criteriaWeights,
  key: keyOf(
    terms,
    how.model && how.modelCriteriaVersion !== terms.job.criteriaVersion ? 'outdated' : how.model,
  ),
});
