import { z } from 'zod';
import { SERVICES } from './core/endpoint';
import { id, instant } from './core/fields';
import { APPLICANT_STATUSES, CREDENTIAL_KINDS, INTERVIEW_STATUSES } from './plain';
import { ERASURE_REASONS } from './plain/privacy';

export interface EventDeclaration {
  type: `${string}.${string}`;
  /** Raised when `data` changes in a way that an older consumer could not read. */
  schemaVersion: number;
  /** Ids and states only, never a candidate's details. */
  data: z.ZodObject;
}

const event = <const E extends EventDeclaration>(declaration: E): E => declaration;

const status = z.enum(APPLICANT_STATUSES);
/** Only this member's live stream carries it. */
const forMember = z.object({ recipientId: id });
const ofApplicant = z.object({ applicantId: id, jobId: id });
const inStage = ofApplicant.extend({ status, stageId: z.string() });
const ofMessage = ofApplicant.extend({ messageId: id });
const ofOffer = ofApplicant.extend({ offerId: id });
const ofInterview = ofApplicant.extend({ interviewId: id });
const atTime = ofInterview.extend({ startTime: instant });

export const events = {
  companyCreated: event({ type: 'company.created', schemaVersion: 1, data: z.object({}) }),
  /** Its details, settings or plan changed. */
  companySaved: event({ type: 'company.saved', schemaVersion: 1, data: z.object({}) }),
  /** Every service erases what it holds of the company. */
  companyDeleted: event({ type: 'company.deleted', schemaVersion: 1, data: z.object({}) }),
  /** Someone joined, left or was given another role, or an invitation, an API key or a way to sign in changed. */
  teamChanged: event({ type: 'team.changed', schemaVersion: 1, data: z.object({}) }),
  invitationSent: event({ type: 'team.invited', schemaVersion: 1, data: z.object({ invitationId: id }) }),
  /** A user is owed a mail about their account. It belongs to no company. */
  noticeOwed: event({ type: 'account.notice-owed', schemaVersion: 1, data: z.object({ noticeId: id }) }),
  /** A member changed when, or in which zone, they get mail. */
  mailTimesChosen: event({ type: 'account.mail-times-chosen', schemaVersion: 1, data: forMember }),
  /** A member's notifications changed, or what became of their last text message. */
  bellChanged: event({ type: 'notification.changed', schemaVersion: 1, data: forMember }),
  jobSaved: event({ type: 'job.saved', schemaVersion: 1, data: z.object({ jobId: id }) }),
  /** What became of a job at a board changed. */
  postingChanged: event({ type: 'job.posting-changed', schemaVersion: 1, data: z.object({ jobId: id }) }),
  /** The company's boards, budget or expenses changed, or what is known of a provider. */
  boardsChanged: event({ type: 'job.boards-changed', schemaVersion: 1, data: z.object({}) }),
  /** A status report became owed, was sent or failed. */
  reportsChanged: event({ type: 'job.reports-changed', schemaVersion: 1, data: z.object({}) }),
  credentialsSaved: event({
    type: 'job.credentials-saved',
    schemaVersion: 1,
    data: z.object({ kind: z.enum(CREDENTIAL_KINDS) }),
  }),
  /** What adverts say of the company, the address of its careers site or the default pipeline changed. */
  employerSaved: event({ type: 'job.employer-saved', schemaVersion: 1, data: z.object({}) }),
  /** `isFirst` is false when an applicant starts afresh. */
  applicantSubmitted: event({
    type: 'applicant.submitted',
    schemaVersion: 1,
    data: ofApplicant.extend({
      source: z.string(),
      isFirst: z.boolean(),
      board: z.string().optional().describe('Whose figures it counts in, if not those of `source`'),
      isTest: z.boolean().optional(),
    }),
  }),
  /** The candidate asked for human review, or changed their consent. */
  applicantChose: event({ type: 'applicant.chose', schemaVersion: 1, data: ofApplicant }),
  /** A member changed something that is neither the stage nor the score. */
  applicantEdited: event({ type: 'applicant.edited', schemaVersion: 1, data: ofApplicant }),
  applicantResubmitted: event({ type: 'applicant.resubmitted', schemaVersion: 1, data: ofApplicant }),
  /** Reading and scoring have ended, with a score or with the reason why there is none. */
  applicantEvaluated: event({ type: 'applicant.evaluated', schemaVersion: 1, data: ofApplicant }),
  /** Someone who applied themselves has a score that earns the shortlist, and has not gone beyond it. */
  applicantScoredHigh: event({ type: 'applicant.scored-high', schemaVersion: 1, data: ofApplicant }),
  /** To another stage, which may be of the same status. `from` is null for a new applicant. */
  applicantMoved: event({
    type: 'applicant.moved',
    schemaVersion: 1,
    data: ofApplicant.extend({
      from: status.nullable(),
      to: status,
      fromStage: z.string().nullable(),
      toStage: z.string(),
      cause: z.string().optional().describe('Its code, unless a member made the move'),
    }),
  }),
  /** A person rejected the applicant, or confirmed an automatic rejection. Outward effects wait for this. */
  applicantRejected: event({
    type: 'applicant.rejected',
    schemaVersion: 1,
    data: ofApplicant.extend({
      notify: z.enum(['yes', 'no', 'if-in-touch']).default('no').describe('Whether they are to be told'),
    }),
  }),
  applicantDeleted: event({ type: 'applicant.deleted', schemaVersion: 1, data: inStage }),
  applicantRestored: event({ type: 'applicant.restored', schemaVersion: 1, data: inStage }),
  /** For good. Every service erases what it holds of them, and no `applicant.deleted` goes with it. */
  applicantsErased: event({
    type: 'applicant.erased',
    schemaVersion: 1,
    data: z.object({ erasureId: id, applicantIds: z.array(id), reason: z.enum(ERASURE_REASONS) }),
  }),
  erasureConfirmed: event({
    type: 'privacy.erasure-confirmed',
    schemaVersion: 1,
    data: z.object({ erasureId: id, service: z.enum(SERVICES) }),
  }),
  /** The policy, a hold, a request, a copy or an erasure changed. */
  privacyChanged: event({ type: 'privacy.changed', schemaVersion: 1, data: z.object({}) }),
  /** A candidate's request was confirmed, or its deadline is near. */
  privacyRequestWaiting: event({
    type: 'privacy.request-waiting',
    schemaVersion: 1,
    data: z.object({ requestId: id }),
  }),
  privacyMailOwed: event({ type: 'privacy.mail-owed', schemaVersion: 1, data: z.object({ mailId: id }) }),
  applicantTagged: event({ type: 'applicant.tagged', schemaVersion: 1, data: ofApplicant }),
  /** A note, a document, a scorecard, the offer or anything else on the timeline changed. */
  applicantRecorded: event({ type: 'applicant.recorded', schemaVersion: 1, data: ofApplicant }),
  memberMentioned: event({
    type: 'applicant.member-mentioned',
    schemaVersion: 1,
    data: ofApplicant.extend({ noteId: id, userId: id }),
  }),
  /** Two people were merged, parted again, or declared distinct. */
  peopleChanged: event({ type: 'applicant.people-changed', schemaVersion: 1, data: z.object({}) }),
  /** Its author is the recipient, so that colleagues' pages do not learn who has submitted. */
  scorecardSubmitted: event({
    type: 'applicant.scorecard-submitted',
    schemaVersion: 1,
    data: ofApplicant.extend({ recipientId: id, at: instant }),
  }),
  scorecardFormSaved: event({
    type: 'applicant.scorecard-form-saved',
    schemaVersion: 1,
    data: z.object({ jobId: id }),
  }),
  applicantsCounted: event({ type: 'applicant.counted', schemaVersion: 1, data: z.object({ jobId: id }) }),
  /** The analytics have caught up with changes to applicants. */
  figuresCounted: event({ type: 'applicant.figures-counted', schemaVersion: 1, data: z.object({}) }),
  stagesRenamed: event({ type: 'applicant.stages-renamed', schemaVersion: 1, data: z.object({ jobId: id }) }),
  /** Scoring a job's applicants again began, advanced or ended. */
  rescoringAdvanced: event({
    type: 'applicant.rescoring-advanced',
    schemaVersion: 1,
    data: z.object({ jobId: id }),
  }),
  /** An import was checked, or added or took back some applicants, who have no events of their own. */
  importAdvanced: event({ type: 'applicant.import-advanced', schemaVersion: 1, data: z.object({}) }),
  /** A workflow was created, changed, switched or deleted. */
  workflowSaved: event({ type: 'workflow.saved', schemaVersion: 1, data: z.object({}) }),
  /** A run began, or one of its steps changed. */
  workflowAdvanced: event({ type: 'workflow.advanced', schemaVersion: 1, data: ofApplicant }),
  /** A step failed, or a chain was stopped, so a person should look. `authorId` last saved the workflow. */
  workflowFailed: event({
    type: 'workflow.failed',
    schemaVersion: 1,
    data: ofApplicant.extend({ workflowId: id, runId: id, authorId: id }),
  }),
  slotsOffered: event({ type: 'interview.offered', schemaVersion: 1, data: ofOffer }),
  otherTimesRequested: event({ type: 'interview.other-times-requested', schemaVersion: 1, data: ofOffer }),
  offerUnanswered: event({ type: 'interview.offer-unanswered', schemaVersion: 1, data: ofOffer }),
  offerWithdrawn: event({ type: 'interview.offer-withdrawn', schemaVersion: 1, data: ofOffer }),
  interviewBooked: event({ type: 'interview.booked', schemaVersion: 1, data: atTime }),
  interviewMoved: event({ type: 'interview.moved', schemaVersion: 1, data: atTime }),
  /** It was cancelled, marked as held or missed, or the mark was taken back. */
  interviewConcluded: event({
    type: 'interview.concluded',
    schemaVersion: 1,
    data: atTime.extend({ status: z.enum(INTERVIEW_STATUSES) }),
  }),
  /** Something other than its time or status changed. */
  interviewEdited: event({ type: 'interview.edited', schemaVersion: 1, data: ofInterview }),
  /** Those invited are owed the revision with this sequence number. */
  interviewRevised: event({
    type: 'interview.revised',
    schemaVersion: 1,
    data: ofInterview.extend({ sequence: z.int() }),
  }),
  reminderDue: event({ type: 'interview.reminder-due', schemaVersion: 1, data: atTime }),
  /** Its end has passed, and it was neither cancelled nor missed. */
  interviewEnded: event({ type: 'interview.ended', schemaVersion: 1, data: atTime }),
  /** It was still to come when its candidate was erased, so these members' calendars are owed its cancellation. */
  interviewErased: event({
    type: 'interview.erased',
    schemaVersion: 1,
    data: z.object({
      interviewId: id,
      jobId: id,
      sequence: z.int(),
      startTime: instant,
      endTime: instant,
      userIds: z.array(id),
    }),
  }),
  concernRaised: event({
    type: 'interview.concern-raised',
    schemaVersion: 1,
    data: ofApplicant.extend({ concernId: id }),
  }),
  concernSettled: event({ type: 'interview.concern-settled', schemaVersion: 1, data: ofApplicant }),
  /** The company's hours and rules changed, or an interviewer's. */
  availabilitySaved: event({ type: 'interview.availability-saved', schemaVersion: 1, data: z.object({}) }),
  /** A message was added or changed its status, or the conversation was read, cleared or blocked. */
  conversationChanged: event({ type: 'message.conversation-changed', schemaVersion: 1, data: ofApplicant }),
  /** A candidate wrote. An automatic reply does not count. */
  messageReceived: event({ type: 'message.received', schemaVersion: 1, data: ofMessage }),
  /** A mail was refused for good, or bounced. */
  messageFailed: event({ type: 'message.failed', schemaVersion: 1, data: ofMessage }),
  trayChanged: event({
    type: 'message.tray-changed',
    schemaVersion: 1,
    data: z.object({ hasGrown: z.boolean() }),
  }),
  templateSaved: event({ type: 'message.template-saved', schemaVersion: 1, data: z.object({}) }),
};

export const eventEnvelope = z.object({
  id,
  type: z.string(),
  schemaVersion: z.int(),
  companyId: id.nullable(),
  /** The version of the record after the change. */
  recordVersion: z.int(),
  /** The user who caused it, or null for a candidate or Muster itself. */
  actorId: id.nullable(),
  origin: z.enum(['user', 'form', 'system', 'import']),
  /** How many events led to this one. */
  depth: z.int(),
  requestId: z.string(),
  /** The span that caused it, as W3C Trace Context writes it, if the request is traced. */
  traceparent: z.string().optional(),
  /** It follows from work that was overdue when a backup was restored, so its mail may have gone already. */
  isOverdue: z.boolean().optional(),
  occurredAt: instant,
  data: z.record(z.string(), z.unknown()),
});
export type EventEnvelope = z.output<typeof eventEnvelope>;

export type EventOf<E extends EventDeclaration> = Omit<EventEnvelope, 'data'> & { data: z.output<E['data']> };

type AnyEvent = (typeof events)[keyof typeof events];

/** What the browser's live stream carries. */
export type LiveUpdate = {
  [E in AnyEvent as E['type']]: { type: E['type']; data: z.output<E['data']> };
}[AnyEvent['type']];

export const EVENT_SUBJECTS = 'events.>';
export const eventSubject = (type: string): string => `events.${type}`;
