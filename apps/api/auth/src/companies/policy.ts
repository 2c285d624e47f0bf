import { DEFAULT_WEIGHTS, THRESHOLDS, type ScoringSettings, type SettingsChanges } from '@muster/contracts';
import { merge, Refusal } from '@muster/server/runtime';

export const DEFAULT_POLICY: ScoringSettings = {
  automatchThreshold: THRESHOLDS.shortlist.default,
  autoRejectThreshold: THRESHOLDS.reject.default,
  enableAutoApprove: true,
  enableAutoReject: true,
  criteriaWeights: DEFAULT_WEIGHTS,
  enableModelScoring: false,
};

export function changedPolicy(
  policy: ScoringSettings,
  { schedulingPreferences, indeedIntegration, premiumDistribution, ...changes }: SettingsChanges = {},
): ScoringSettings {
  const changed = merge(policy, changes);
  if (Object.values(changed.criteriaWeights).some(Boolean)) return changed;
  const message = 'At least one weight must be above 0';
  throw new Refusal('VALIDATION_FAILED', {
    message,
    issues: [{ path: 'criteriaWeights', message, code: 'invalid' }],
  });
}
