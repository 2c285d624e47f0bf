import { MINIMUM_CONFIDENCE, type MoveCause, type ScoringPolicy } from '@muster/contracts';
import type { ApplicantRecord } from '../applicant/applicant';
import { hasApplied, type Move } from '../applicant/statuses';

type Scored = Pick<ApplicantRecord, 'evaluation' | 'humanReview' | 'screeningAnswers'>;

type Placed = Scored & Pick<ApplicantRecord, 'status' | 'history'>;

/** Whether an automatic offer of times is in order. It does not depend on the switch for shortlisting. */
export function earnsInterview(applicant: Placed, policy: ScoringPolicy): boolean {
  const { status } = applicant;
  return (
    (status === 'reviewing' || status === 'shortlisted') &&
    hasApplied(applicant) &&
    moveAfterScoring(applicant, { ...policy, enableAutoApprove: true }).to === 'shortlisted'
  );
}

/** Where a score sends an applicant. Whenever there is doubt, a person decides. */
export function moveAfterScoring(
  { evaluation, humanReview, screeningAnswers }: Scored,
  policy: ScoringPolicy,
): Move {
  if (!evaluation) return { to: 'reviewing', cause: { code: 'unreadable' } };

  const score = evaluation.overallScore.value;
  const review = (code: MoveCause): Move => ({ to: 'reviewing', cause: { code, score } });
  if (humanReview) return review('human-review');
  if (evaluation.confidence.value < MINIMUM_CONFIDENCE) return review('low-confidence');

  if (policy.enableAutoApprove && score > policy.automatchThreshold) {
    const subject = screeningAnswers.find(({ knockOut }) => knockOut)?.question;
    if (subject) return { to: 'reviewing', cause: { code: 'knock-out', score, subject } };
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
