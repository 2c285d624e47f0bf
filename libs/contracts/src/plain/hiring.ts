export const JOB_STATUSES = ['draft', 'active', 'closed'] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

export const JOB_TYPES = ['full-time', 'part-time', 'contract', 'temporary', 'internship'] as const;
export const WORK_TYPES = ['onsite', 'remote', 'hybrid'] as const;
export const SALARY_TYPES = ['annual', 'monthly', 'weekly', 'daily', 'hourly'] as const;

export const EXPERIENCE_LEVELS = ['entry-level', 'mid-level', 'senior-level', 'executive'] as const;
export type ExperienceLevel = (typeof EXPERIENCE_LEVELS)[number];

/** From lowest to highest. */
export const EDUCATION_LEVELS = ['high-school', 'associate', 'bachelor', 'master', 'phd'] as const;
export type EducationLevel = (typeof EDUCATION_LEVELS)[number];

/** `multiple_choice` takes one of its options, and `multi_select` any number of them. */
export const QUESTION_TYPES = [
  'text',
  'yes_no',
  'multiple_choice',
  'multi_select',
  'number',
  'date',
] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

/** The types whose options the recruiter writes. */
export const CHOICE_TYPES: readonly QuestionType[] = ['multiple_choice', 'multi_select'];

/** Changed with every change to what the form's privacy notice says, in any language. */
export const PRIVACY_NOTICE_VERSION = '2027-01-01';

export const APPLICANT_STATUSES = [
  'new',
  'reviewing',
  'shortlisted',
  'interview',
  'offer',
  'hired',
  'rejected',
  'withdrawn',
] as const;
export type ApplicantStatus = (typeof APPLICANT_STATUSES)[number];

/** Why Muster itself moved an applicant. */
export const MOVE_CAUSES = [
  'applied',
  'applied-again',
  'uploaded',
  'added',
  'unreadable',
  'scored',
  'low-confidence',
  'missed-gate',
  'above-threshold',
  'below-threshold',
  'booked',
  'knock-out',
  'human-review',
  'withdrew',
  'stage-removed',
  'workflow',
  'imported',
] as const;
export type MoveCause = (typeof MOVE_CAUSES)[number];

export const APPLICANT_SORTS = ['-createdAt', 'createdAt', '-score', 'score', 'name', '-name'] as const;
export type ApplicantSort = (typeof APPLICANT_SORTS)[number];

export const SCORE_CATEGORIES = ['skills', 'experience', 'education', 'certifications', 'keywords'] as const;
export type ScoreCategory = (typeof SCORE_CATEGORIES)[number];
export type CriteriaWeights = Record<ScoreCategory, number>;

export const DEFAULT_WEIGHTS: CriteriaWeights = {
  skills: 35,
  experience: 25,
  education: 20,
  certifications: 10,
  keywords: 10,
};

export const VERDICTS = ['met', 'partial', 'missing'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What led to an evaluation. */
export const EVALUATION_TRIGGERS = ['application', 're-rating', 'correction', 'overruling'] as const;

/** A score is shown as good from `good`, as fair from `fair`, and as poor below that. */
export const SCORE_BANDS = { good: 80, fair: 60 } as const;

/** An evaluation with less confidence than this never moves an applicant by itself. */
export const MINIMUM_CONFIDENCE = 50;

export const INTERVIEW_TYPES = ['video', 'phone', 'inPerson'] as const;
export type InterviewType = (typeof INTERVIEW_TYPES)[number];

export const INTERVIEW_DURATIONS = [30, 45, 60, 90, 120] as const;

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** What a resume says of who wrote it. None of it is scored. */
export const CONTACT_FIELDS = ['firstName', 'lastName', 'email', 'phone', 'location'] as const;
export const isContactField = (field: string): boolean => CONTACT_FIELDS.some((known) => known === field);
