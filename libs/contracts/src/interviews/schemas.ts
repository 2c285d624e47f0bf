import { z } from 'zod';
import { branding } from '../core/branding';
import { calendarDate, clockTime, id, instant, numeric } from '../core/fields';
import { INTERVIEW_TYPES, WEEKDAYS, LANGUAGES } from '../plain';

export const interviewMinutes = numeric(z.int().min(5).max(480));

export const schedulingPreferences = z.object({
  interviewDuration: interviewMinutes,
  bufferTime: numeric(z.int().min(0).max(240)),
  autoSchedule: z.boolean(),
});

const hours = z.object({ startTime: clockTime, endTime: clockTime });

const day = z.object({ isWorking: z.boolean(), timeSlots: z.array(hours) });

export const availability = z
  .object({
    workingHours: z.record(z.enum(WEEKDAYS), day),
    dateOverrides: z.record(calendarDate, day),
    bufferBetweenMeetings: z.int(),
    defaultMeetingDuration: z.int(),
    autoSchedule: z.boolean(),
    zoomSettings: z.object({ enabled: z.boolean(), createAutomatically: z.boolean() }),
    timeZone: z.string().describe('The company’s zone, in which the hours are meant'),
  })
  .meta({ id: 'Availability' });
export type Availability = z.output<typeof availability>;

/** Wall-clock hours on one date, in the company's zone. */
export const timeWindow = hours
  .extend({ date: calendarDate })
  .refine(({ startTime, endTime }) => startTime < endTime, {
    path: ['endTime'],
    message: 'The end must be after the start',
  });
export type TimeWindow = z.output<typeof timeWindow>;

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
    available: z.boolean().describe('A slot that has gone keeps its place, so that indexes never shift'),
  })
  .meta({ id: 'ProposedSlot' });
export type ProposedSlot = z.output<typeof proposedSlot>;

const offerStatus = z.enum(['open', 'booked', 'other-times-requested', 'withdrawn']);
export type OfferStatus = z.output<typeof offerStatus>;

const parties = z.object({
  applicantId: id,
  applicantName: z.string(),
  jobId: id,
  jobTitle: z.string(),
  interviewerId: id,
});

export const slotOffer = parties
  .extend({
    _id: id,
    status: offerStatus,
    slots: z.array(proposedSlot),
    duration: z.int(),
    type: interviewType,
    timeZone: z.string(),
    schedulingLink: z.string(),
    createdAt: instant,
  })
  .meta({ id: 'SlotOffer' });
export type SlotOffer = z.output<typeof slotOffer>;

export const interview = parties
  .extend({
    id,
    _id: id.describe('The same as `id`'),
    startTime: instant,
    endTime: instant,
    duration: z.int(),
    type: interviewType,
    timeZone: z.string().describe('The company’s zone'),
    candidateTimeZone: z.string().optional(),
  })
  .meta({ id: 'Interview' });
export type Interview = z.output<typeof interview>;

const booking = interview.pick({ startTime: true, endTime: true, duration: true, type: true });

/** An offer as the candidate sees it. */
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
