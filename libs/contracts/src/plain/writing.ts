export const DRAFT_FIELDS = ['description', 'requirements', 'responsibilities'] as const;
export type DraftField = (typeof DRAFT_FIELDS)[number];

/** Why a language model gave no usable answer. */
export const MODEL_FAILURES = [
  'timeout',
  'rate-limited',
  'unauthorized',
  'refused',
  'unavailable',
  'invalid-output',
] as const;
export type ModelFailureCause = (typeof MODEL_FAILURES)[number];
