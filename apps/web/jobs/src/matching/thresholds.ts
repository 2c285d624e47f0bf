import type { Job, ScoringPolicy } from '@muster/contracts';

export type Thresholds = NonNullable<Job['thresholds']>;

export const RULES = [
  { name: 'shortlist', threshold: 'automatchThreshold', enabled: 'enableAutoApprove' },
  { name: 'reject', threshold: 'autoRejectThreshold', enabled: 'enableAutoReject' },
] as const;
export type Rule = (typeof RULES)[number];

export interface Setting {
  isOwn: boolean;
  isOn: boolean;
  score: number;
}

/** What a rule comes to for a job. Through the API, a job may replace only half of it. */
export const settingOf = (
  { threshold, enabled }: Rule,
  own: Thresholds,
  company: ScoringPolicy,
): Setting => ({
  isOwn: (own[threshold] ?? own[enabled]) !== undefined,
  isOn: own[enabled] ?? company[enabled],
  score: own[threshold] ?? company[threshold],
});
