import { z } from 'zod';
import { branding } from '../core/branding';
import { calendarDate, clockTime, id, instant, signature } from '../core/fields';
import {
  CONCERN_KINDS,
  CONFLICT_KINDS,
  INTERVIEW_STATUSES,
  INTERVIEW_TYPES,
  LANGUAGES,
  STAFFINGS,
  VIDEO_FAILURES,
} from '../plain';

const interviewType = z.enum(INTERVIEW_TYPES);

const proposedSlot = z
  .object({
    date: calendarDate,
    startTime: clockTime.describe('In the company’s zone, like `date` and `endTime`'),
    endTime: clockTime,
    startsAt: instant,
    endsAt: instant,
    duration: z.int(),
    type: interviewType,
    available: z
      .boolean()
      .describe('A slot that has gone keeps its place and new ones come last, so that indexes never shift'),
  })
  .meta({ id: 'ProposedSlot' });
export type ProposedSlot = z.output<typeof proposedSlot>;

const offerStatus = z.enum(['open', 'booked', 'other-times-requested', 'cancelled', 'withdrawn']);
export type OfferStatus = z.output<typeof offerStatus>;

const subject = z.object({ applicantId: id, applicantName: z.string(), jobId: id, jobTitle: z.string() });

const meeting = subject.extend({
  interviewers: z.array(signature),
  organizerId: id.describe('The member who arranged it, and is told when it needs attention'),
  duration: z.int(),
  type: interviewType,
  location: z.string().describe('An address or a number to call. The candidate sees it'),
  notes: z.string().describe('For the team alone'),
  timeZone: z.string().describe('The company’s zone'),
  createdAt: instant,
});

export const slotOffer = meeting
  .extend({
    _id: id,
    status: offerStatus,
    staffing: z.enum(STAFFINGS),
    isAutomatic: z.boolean(),
    slots: z.array(proposedSlot),
    unreadableCalendars: z.array(signature).describe('Those whose times may be less free than they look'),
    schedulingLink: z.string(),
    expiresAt: instant,
    candidateNote: z.string().optional().describe('With their request for other times'),
    candidateTimeZone: z.string().optional(),
    nudgedAt: instant.optional(),
  })
  .meta({ id: 'SlotOffer' });
export type SlotOffer = z.output<typeof slotOffer>;

const video = z.object({
  source: z.enum(['none', 'zoom', 'standing', 'pasted']),
  state: z.enum(['ready', 'pending', 'failed']).describe('Whether Zoom has caught up with the interview'),
  failure: z.enum(VIDEO_FAILURES).optional(),
});
export type Video = z.output<typeof video>;

export const interview = meeting
  .extend({
    id,
    _id: id.describe('The same as `id`'),
    status: z.enum(INTERVIEW_STATUSES),
    startTime: instant,
    endTime: instant,
    zoomLink: z.string().optional().describe('The link to join, from any source'),
    video,
    candidateTimeZone: z.string().optional(),
    cancellation: z
      .object({
        byCandidate: z.boolean(),
        message: z.string().describe('From whoever cancelled to the other side'),
      })
      .optional(),
  })
  .meta({ id: 'Interview' });
export type Interview = z.output<typeof interview>;

/** What an invitation says. Each change to it is a new revision, with the next sequence number. */
export const revision = interview
  .pick({ startTime: true, endTime: true, type: true, location: true, zoomLink: true, interviewers: true })
  .extend({ isCancelled: z.boolean(), at: instant });
export type Revision = z.output<typeof revision>;

export const conflict = z
  .object({
    kind: z.enum(CONFLICT_KINDS),
    interviewer: signature.optional(),
    startsAt: instant.optional().describe('Of what is in the way'),
    endsAt: instant.optional(),
  })
  .meta({ id: 'Conflict' });
export type Conflict = z.output<typeof conflict>;

export const concern = subject
  .extend({
    _id: id,
    kind: z.enum(CONCERN_KINDS),
    organizerId: id,
    interviewId: id.optional(),
    startTime: instant.optional().describe('Of the interview'),
    note: z.string().describe('The candidate’s words, the names of the members concerned, or a Zoom failure'),
    candidateTimeZone: z
      .string()
      .optional()
      .describe('In which the times in the candidate’s words are meant'),
    createdAt: instant,
  })
  .meta({ id: 'Concern' });
export type Concern = z.output<typeof concern>;

const booking = interview
  .pick({ startTime: true, endTime: true, duration: true, type: true, location: true, zoomLink: true })
  .extend({
    interviewers: z.array(z.string()).describe('Their names'),
    changeUntil: instant.describe('The end of the notice for moving or cancelling'),
    mayChange: z.boolean(),
  });

/** An offer as the candidate sees it. Once it is booked, `slots` are the times that it can be moved to. */
export const candidateOffer = z
  .object({
    applicantName: z.string(),
    jobTitle: z.string(),
    companyName: z.string(),
    branding,
    language: z.enum(LANGUAGES),
    timeZone: z.string(),
    status: offerStatus,
    slots: z.array(proposedSlot),
    booking: booking.optional(),
  })
  .meta({ id: 'CandidateOffer' });
export type CandidateOffer = z.output<typeof candidateOffer>;
