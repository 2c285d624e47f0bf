export const SEARCH_FIELDS = ['skill', 'title', 'company', 'tag', 'name', 'email'] as const;
export type SearchField = (typeof SEARCH_FIELDS)[number];

export const SEARCH_FAULTS = [
  'open-quote',
  'open-bracket',
  'stray-bracket',
  'dangling-operator',
  'too-deep',
] as const;
export type SearchFault = (typeof SEARCH_FAULTS)[number];

export interface RejectionReason {
  id: string;
  name: string;
}

export const STANDARD_REJECTION_REASONS = [
  { id: 'skills', name: 'Lacks the required skills' },
  { id: 'experience', name: 'Not enough experience' },
  { id: 'licence', name: 'Lacks a licence or qualification' },
  { id: 'pay', name: 'Pay expectations' },
  { id: 'availability', name: 'Location or availability' },
  { id: 'stronger', name: 'Stronger candidates' },
  { id: 'unresponsive', name: 'Did not respond' },
  { id: 'other', name: 'Other' },
] as const;
export type StandardReasonId = (typeof STANDARD_REJECTION_REASONS)[number]['id'];

/** For a reason that nobody has renamed: its id, whose name each reader sees in their own language. */
export const standardReasonOf = ({ id, name }: RejectionReason): StandardReasonId | undefined =>
  STANDARD_REJECTION_REASONS.find((reason) => reason.id === id && reason.name === name)?.id;

export const UNDO_SECONDS = { least: 3, standard: 60, most: 600 } as const;

export const BULK_KINDS = ['move', 'reject', 'tag', 'untag', 'rescore', 'export'] as const;

export const RECOMMENDATIONS = ['strong-no', 'no', 'yes', 'strong-yes'] as const;
export type Recommendation = (typeof RECOMMENDATIONS)[number];

export const OFFER_OUTCOMES = ['pending', 'accepted', 'declined', 'rescinded'] as const;
export type OfferOutcome = (typeof OFFER_OUTCOMES)[number];

/** What the timeline holds besides moves, scores and notes. */
export const ACTIVITY_KINDS = [
  'tagged',
  'untagged',
  'details-edited',
  'resume-replaced',
  'resubmitted',
  'deleted',
  'restored',
  'document-added',
  'document-removed',
  'scorecard-submitted',
  'offer-recorded',
  'slots-offered',
  'other-times-requested',
  'interview-booked',
  'interview-moved',
  'interview-cancelled',
  'interview-held',
  'interview-missed',
  'asked-for-review',
  'consent-given',
  'consent-withdrawn',
  'merged',
  'unmerged',
  'added-to-job',
] as const;
export type ActivityKind = (typeof ACTIVITY_KINDS)[number];

export const DUPLICATE_SIGNS = ['email', 'phone', 'name-and-resume'] as const;
export type DuplicateSign = (typeof DUPLICATE_SIGNS)[number];
