export const TRIGGER_TYPES = [
  'on_application',
  'on_status_change',
  'on_score_change',
  'on_tag_add',
  'on_interview',
  'on_days_in_stage',
] as const;
export type TriggerType = (typeof TRIGGER_TYPES)[number];

export const ACTION_TYPES = [
  'send_email',
  'add_tag',
  'remove_tag',
  'move_to_stage',
  'schedule_interview',
  'auto_deny',
] as const;
export type ActionType = (typeof ACTION_TYPES)[number];

export const OPERATORS = [
  'equals',
  'not_equals',
  'contains',
  'not_contains',
  'greater_than',
  'less_than',
  'exists',
  'not_exists',
] as const;
export type Operator = (typeof OPERATORS)[number];

/** Besides these, a condition may be about the answer to a screening question: `answers.{id}`. */
export const CONDITION_FIELDS = [
  'score',
  'status',
  'stage',
  'tags',
  'skills',
  'source',
  'job',
  'location',
] as const;
export type ConditionField = (typeof CONDITION_FIELDS)[number];

export const ANSWER_PREFIX = 'answers.';

export const questionIdOf = (field: string): string | undefined =>
  (field.startsWith(ANSWER_PREFIX) && field.slice(ANSWER_PREFIX.length)) || undefined;

export const takesValue = (operator: Operator): boolean => operator !== 'exists' && operator !== 'not_exists';

export const isOrdering = (operator: Operator): boolean =>
  operator === 'greater_than' || operator === 'less_than';

export function operatorsFor(field: string): Operator[] {
  if (field === 'score') return ['greater_than', 'less_than', 'equals', 'not_equals', 'exists', 'not_exists'];
  return OPERATORS.filter((operator) => !isOrdering(operator) || questionIdOf(field));
}

export const WORKFLOW_LIMITS = {
  perCompany: 100,
  conditions: 20,
  actions: 20,
  delayHours: 365 * 24,
  daysInStage: 365,
  chainDepth: 5,
  /** Depth alone would let ten workflows that all set each other off make 100,000 runs. */
  chainRuns: 50,
  /** How many of the newest applicants a dry run looks at. */
  examined: 10_000,
} as const;

/** `held` waits for a person to confirm or take back a rejection. */
export const STEP_STATES = ['waiting', 'held', 'done', 'skipped', 'failed', 'cancelled'] as const;
export type StepState = (typeof STEP_STATES)[number];

/** `unmatched`: a condition was not met. `stopped`: its chain had reached the limit. */
export const RUN_STATES = ['waiting', 'done', 'failed', 'cancelled', 'stopped', 'unmatched'] as const;
export type RunState = (typeof RUN_STATES)[number];

/** Why a step was skipped, or for the last three, cancelled. */
export const STEP_REASONS = [
  'applicant-deleted',
  'hired',
  'withdrawn',
  'rejected',
  'rejection-pending',
  'not-rejected',
  'conditions-changed',
  'moved-by-person',
  'human-review',
  'doubtful-score',
  'interview-cancelled',
  'job-closed',
  'no-address',
  'already-invited',
  'already-so',
  'chain-limit',
  'switched-off',
  'workflow-edited',
  'workflow-deleted',
] as const;
export type StepReason = (typeof STEP_REASONS)[number];
