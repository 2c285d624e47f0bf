import { DEFAULT_WEIGHTS, THRESHOLDS, type ScoringSettings, type SettingsChanges } from '@muster/contracts';
import { merge, refusalAt } from '@muster/server/runtime';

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
  throw refusalAt('criteriaWeights', 'At least one weight must be above 0');
}
