export type { AiEvaluation, Evidence, JudgedRequirement } from './applicants/evaluation';
export type {
  EducationEntry,
  ExperienceEntry,
  ParsedData,
  ResumeContact,
  UnreadableCause,
} from './applicants/resume';
export type {
  Applicant,
  ApplicantCounts,
  ApplicantRow,
  Application,
  ParseStatus,
  PersonalInfo,
  ScreeningAnswer,
  StatusMove,
} from './applicants/schemas';
export type { AccountNotice, InvitationMail } from './auth/calls';
export type { Company, CompanySettings, ScoringPolicy, SettingsChanges, Usage } from './auth/company';
export type { Preferences, PreferenceChanges } from './auth/preferences';
export type { AuditEntry, Invitation, TeamMember } from './auth/team';
export type { SignedInDevice, User } from './auth/user';
export type { Branding } from './core/branding';
export * from './catalogue';
export { failure, type Failure, type FieldIssue, type Paged, type PageQuery } from './core/answers';
export type { DeepPartial } from './core/changes';
export * from './core/endpoint';
export type * from './core/inference';
export * from './events';
export type * from './gateway/careers';
export type {
  Availability,
  CandidateOffer,
  Interview,
  OfferStatus,
  ProposedSlot,
  SlotOffer,
  TimeWindow,
} from './interviews/schemas';
export { newJob, publicJob } from './jobs/schemas';
export type { AiCriteria, Job, NewJob, NewQuestion, PublicJob, ScreeningQuestion } from './jobs/schemas';
export * from './plain';
