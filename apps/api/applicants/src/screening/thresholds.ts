import { MINIMUM_CONFIDENCE, type AiEvaluation, type ScoringPolicy } from '@muster/contracts';
import type { Move } from '../applicant/statuses';

type Verdict = Pick<AiEvaluation, 'overallScore' | 'confidence' | 'missedGates'>;

/** Where a score sends a new applicant. Whenever there is doubt, a person decides. */
export function moveAfterScoring(evaluation: Verdict | undefined, policy: ScoringPolicy): Move {
  const review = (reason: string): Move => ({ to: 'reviewing', reason });
  if (!evaluation) return review('The resume could not be read');

  const scored = `Scored ${evaluation.overallScore.value}`;
  if (evaluation.confidence.value < MINIMUM_CONFIDENCE)
    return review(`${scored}, with too little confidence to act on`);

  if (policy.enableAutoApprove && evaluation.overallScore.value > policy.automatchThreshold) {
    return evaluation.missedGates.length > 0
      ? review(`${scored}, but not shortlisted. ${evaluation.missedGates.join(' ')}`)
      : {
          to: 'shortlisted',
          reason: `${scored}, above the shortlist threshold of ${policy.automatchThreshold}`,
        };
  }
  if (policy.enableAutoReject && evaluation.overallScore.value < policy.autoRejectThreshold) {
    return {
      to: 'rejected',
      reason: `${scored}, below the rejection threshold of ${policy.autoRejectThreshold}`,
    };
  }
  return review(scored);
}
