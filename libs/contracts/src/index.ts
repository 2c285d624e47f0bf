export type * from './analytics/schemas';
export type {
  AuditorExport,
  Breakdown,
  DecisionRecord,
  Estimate,
  FairnessReport,
  GroupFigures,
} from './analytics/fairness-endpoints';
export type { SelfIdentification } from './applicants/self-identification';
export type { ArchiveUpload } from './applicants/archive-endpoints';
export type { BulkAction, BulkOrder, RejectionSettings } from './applicants/bulk-endpoints';
export type { OutwardMove } from './applicants/calls';
export type { ApplicantChanges } from './applicants/changes';
export { deliveredDetails, type DeliveredAnswer, type DeliveredDetails } from './applicants/delivered';
export type { ApplicantFilters } from './applicants/filters';
export {
  type Import,
  type ImportChoices,
  type ImportCounts,
  type ImportPreview,
  type ImportProblem,
  type ImportRow,
  type UnderstoodApplicant,
} from './applicants/import-endpoints';
export type { Merge, PastCandidate } from './applicants/people-endpoints';
export type { JobOffer, Note, TimelineEntry } from './applicants/record-endpoints';
export type { Scorecard, ScorecardForm, Scorecards } from './applicants/scorecard-endpoints';
export type * from './applicants/seed';
export type { SavedView } from './applicants/view-endpoints';
export type {
  Condition,
  ConditionCheck,
  DryRun,
  StepOutcome,
  Workflow,
  WorkflowAction,
  WorkflowChoices,
  WorkflowFields,
  WorkflowRun,
} from './applicants/workflows';
export type { CandidateView } from './applicants/candidate-view';
export type { CorrectableField, Corrections } from './applicants/corrections';
export {
  aiEvaluation,
  type AiEvaluation,
  type EvaluationBasis,
  type Evidence,
  type JudgedRequirement,
} from './applicants/evaluation';
export {
  parsedData,
  type EducationEntry,
  type ExperienceEntry,
  type ParsedData,
  type ResumeContact,
  type Span,
  type UnreadableCause,
} from './applicants/resume';
export type {
  Applicant,
  ApplicantCounts,
  ApplicantRow,
  Application,
  AttachedDocument,
  ParseStatus,
  PersonalInfo,
  ScreeningAnswer,
  StatusMove,
} from './applicants/schemas';
export type { ApiKey } from './auth/api-key-endpoints';
export type { SignInSettings } from './auth/sign-in-endpoints';
export type { AccountNotice, InvitationMail, Subscriber } from './auth/calls';
export type {
  Company,
  CompanySettings,
  ScoringPolicy,
  ScoringSettings,
  SettingsChanges,
  Usage,
} from './auth/company';
export type { Preferences, PreferenceChanges } from './auth/preferences';
export type { AuditEntry, Colleague, Invitation, TeamMember } from './auth/team';
export { newPassword, type SignedInDevice, type User } from './auth/user';
export type { Branding } from './core/branding';
export * from './catalogue';
export {
  failure,
  type Failure,
  type FieldIssue,
  type IdRange,
  type Paged,
  type PageQuery,
} from './core/answers';
export type { DeepPartial } from './core/changes';
export * from './core/endpoint';
export { signature, type Signature } from './core/fields';
export type * from './core/inference';
export type { SheetChoices } from './core/sheets';
export type {
  JobTargetStatus,
  MarketplaceVisit,
  PremiumChanges,
  PremiumDistribution,
} from './distribution/jobtarget';
export type { IndeedIntegration, IndeedSettings } from './distribution/indeed';
export { validation, type Finding, type Validation } from './distribution/indeed-validation';
export { distribution } from './distribution/schemas';
export type {
  BoardResults,
  Distribution,
  Expense,
  Failed,
  JobBoard,
  Lacking,
  Posting,
  BoardRecommendation,
  Site,
} from './distribution/schemas';
export * from './events';
export type * from './gateway/careers';
export type {
  Availability,
  AvailabilityChanges,
  InterviewerProfile,
  InterviewerRow,
  InterviewerSettings,
  TimeWindow,
  WeeklyHours,
} from './interviews/availability';
export type {
  CandidateOffer,
  Concern,
  Conflict,
  Interview,
  OfferStatus,
  ProposedSlot,
  Revision,
  SlotOffer,
  Video,
} from './interviews/schemas';
export { newJob, publicJob, titleAsDescription } from './jobs/schemas';
export type { JobOutline, JobWithPast } from './jobs/calls';
export type { Board, BoardJob, Employer } from './jobs/careers';
export type { AiCriteria } from './jobs/criteria';
export type { NewStage } from './jobs/pipeline';
export type { NewQuestion, PublicQuestion, ScreeningQuestion } from './jobs/questions';
export type { Job, JobChanges, JobFigures, NewJob, PublicJob } from './jobs/schemas';
export type { Notification, NotificationEntry, SmsStatus } from './notifications/bell-endpoints';
export type { Attachment, Conversation, Draft, Message, ReplyPage, TrayItem } from './notifications/messages';
export {
  templateWording,
  type EmailTemplate,
  type TemplateSection,
  type TemplateWording,
} from './notifications/templates';
export type { Webhook, WebhookDelivery } from './notifications/webhook-endpoints';
export * from './operating/company-archive';
export * from './operating/parked-calls';
export * from './operating/rebuild-calls';
export * from './plain';
export type { ErasedPerson, ErasureOrder } from './privacy/erasure';
export type { HeldMeetings, HeldMessage, HeldReport, PrivacyMail } from './privacy/records';
export type {
  ApplicantPrivacy,
  ErasureReport,
  LegalHold,
  NamedApplicant,
  PrivacyRequest,
  RequestView,
  RetentionNotice,
  RetentionPolicy,
  RetentionPreview,
  RetentionTerms,
} from './privacy/schemas';
