/** The lists that can be exported, by the last part of their route. */
export const LISTS = [
  'applicants',
  'jobs',
  'interviews',
  'conversations',
  'workflow-runs',
  'expenses',
  'members',
  'audit-log',
] as const;
