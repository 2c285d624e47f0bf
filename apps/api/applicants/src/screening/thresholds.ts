import { MINIMUM_CONFIDENCE, type MoveCause, type ScoringPolicy } from '@muster/contracts';
import type { Assessment } from '@muster/matching';
import type { Move } from '../applicant/statuses';

type Verdict = Pick<Assessment, 'overallScore' | 'confidence' | 'missedGates'>;

/** Where a score sends a new applicant. Whenever there is doubt, a person decides. */
export function moveAfterScoring(evaluation: Verdict | undefined, policy: ScoringPolicy): Move {
  if (!evaluation) return { to: 'reviewing', cause: { code: 'unreadable' } };

  const score = evaluation.overallScore.value;
  const review = (code: MoveCause): Move => ({ to: 'reviewing', cause: { code, score } });
  if (evaluation.confidence.value < MINIMUM_CONFIDENCE) return review('low-confidence');

  if (policy.enableAutoApprove && score > policy.automatchThreshold) {
    if (evaluation.missedGates.length > 0) return review('missed-gate');
    return {
      to: 'shortlisted',
      cause: { code: 'above-threshold', score, threshold: policy.automatchThreshold },
    };
  }
  if (policy.enableAutoReject && score < policy.autoRejectThreshold) {
    return {
      to: 'rejected',
      cause: { code: 'below-threshold', score, threshold: policy.autoRejectThreshold },
    };
  }
  return review('scored');
}
