import { z } from 'zod';
import { calendarDate, clockTime, id, numeric, signature, timeZone, webLink } from '../core/fields';
import { faultsInHours, LIMITS, ROLES, WEEKDAYS } from '../plain';

const TWO_WEEKS_IN_MINUTES = 14 * 24 * 60;

export const interviewMinutes = numeric(z.int().min(5).max(480));
const bufferMinutes = numeric(z.int().min(0).max(240));
const noticeMinutes = numeric(z.int().min(0).max(TWO_WEEKS_IN_MINUTES));
const dailyCap = numeric(z.int().min(1).max(50)).nullable();

export const schedulingPreferences = z.object({
  interviewDuration: interviewMinutes,
  bufferTime: bufferMinutes,
  autoSchedule: z.boolean(),
});

const FAULTS = { backward: 'The end must be after the start', overlap: 'This range overlaps another' };

const hours = z.object({ startTime: clockTime, endTime: clockTime });

const day = z
  .object({ isWorking: z.boolean(), timeSlots: z.array(hours).max(LIMITS.rangesInDay).default([]) })
  .superRefine(({ isWorking, timeSlots }, context) => {
    if (!isWorking) return;
    if (timeSlots.length === 0)
      context.addIssue({ code: 'custom', path: ['timeSlots'], message: 'A working day needs a time slot' });
    for (const { index, field, fault } of faultsInHours(timeSlots))
      context.addIssue({ code: 'custom', path: ['timeSlots', index, field], message: FAULTS[fault] });
  });

const dateOverrides = z
  .record(calendarDate, day)
  .refine(
    (dates) => Object.keys(dates).length <= LIMITS.dateExceptions,
    'There may be at most 1,000 date exceptions',
  );

/** Wall-clock hours, with the zone in which they are meant. */
const weeklyHours = z
  .object({ timeZone, workingHours: z.record(z.enum(WEEKDAYS), day), dateOverrides })
  .meta({ id: 'WeeklyHours' });
export type WeeklyHours = z.output<typeof weeklyHours>;

const zoomSettings = z.object({ enabled: z.boolean(), createAutomatically: z.boolean() });

const rules = z.object({
  bufferBetweenMeetings: bufferMinutes,
  defaultMeetingDuration: interviewMinutes,
  minimumNotice: noticeMinutes.describe('Minutes. A candidate cannot book a time that starts sooner'),
  changeNotice: noticeMinutes.describe('Minutes before its start until which a candidate may move or cancel'),
  dailyCap: dailyCap.describe('Interviews for one interviewer on one day'),
  reminders: z
    .array(numeric(z.int().min(5).max(TWO_WEEKS_IN_MINUTES)))
    .max(LIMITS.reminders)
    .describe('Minutes before the start'),
  autoSchedule: z.boolean(),
  autoScheduleWith: z
    .array(id)
    .max(LIMITS.interviewers)
    .describe('The pool for automatic offers. When it is empty, the job’s author interviews'),
  zoomSettings,
});

export const availability = z
  .object({
    ...weeklyHours.shape,
    ...rules.shape,
    timeZone: z.string().describe('The company’s zone, in which the hours are meant'),
    isSaved: z.boolean().describe('Automatic offers start only once someone has saved the availability'),
  })
  .meta({ id: 'Availability' });
export type Availability = z.output<typeof availability>;

export const availabilityChanges = rules
  .extend({
    workingHours: z.partialRecord(z.enum(WEEKDAYS), day),
    dateOverrides: dateOverrides.describe('Replaces all exceptions'),
    zoomSettings: zoomSettings.partial(),
  })
  .partial();
export type AvailabilityChanges = z.output<typeof availabilityChanges>;

const ownSettings = z.object({
  hours: weeklyHours.nullable().describe('In place of the company’s hours, exceptions and zone'),
  dailyCap: dailyCap.describe('In place of the company’s'),
  meetingLink: webLink.describe('A standing link for video interviews, or empty'),
});
export type InterviewerSettings = z.output<typeof ownSettings>;

export const interviewerChanges = ownSettings.partial();

export const interviewerProfile = z
  .object({ ...signature.shape, ...ownSettings.shape })
  .meta({ id: 'InterviewerProfile' });
export type InterviewerProfile = z.output<typeof interviewerProfile>;

export const interviewerRow = z
  .object({
    ...signature.shape,
    role: z.enum(ROLES),
    timeZone: z.string(),
    hasOwnHours: z.boolean(),
    hasMeetingLink: z.boolean(),
    calendar: z.enum(['none', 'connected', 'unreadable']),
  })
  .meta({ id: 'InterviewerRow' });
export type InterviewerRow = z.output<typeof interviewerRow>;

/** Wall-clock hours on one date, in the company's zone. */
export const timeWindow = hours
  .extend({ date: calendarDate })
  .refine(({ startTime, endTime }) => startTime < endTime, { path: ['endTime'], message: FAULTS.backward });
export type TimeWindow = z.output<typeof timeWindow>;
