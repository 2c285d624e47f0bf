import { z } from 'zod';
import { assignedMembers, hiringTeam } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import {
  blankable,
  calendarDate,
  flag,
  instant,
  pathId,
  prose,
  signature,
  text,
  timeZone,
  vocabulary,
  webLink,
} from '../core/fields';
import { INTERVIEW_TYPES, LIMITS, STAFFINGS } from '../plain';
import { interviewMinutes, timeWindow } from './availability';
import { concern, conflict, interview, slotOffer } from './schemas';

const interviewParams = z.object({ interviewId: pathId });
const answer = z.object({ message: z.string(), data: interview });

const dateTime = z.iso
  .datetime({ offset: true, local: true, error: 'Expected a date and time, such as 2027-03-01T15:00:00Z' })
  .refine((time) => time >= '1970' && time < '3000', 'Expected a date between 1970 and 3000')
  .describe('Without an offset, it is meant in the company’s zone');

const interviewerIds = z.array(pathId).max(LIMITS.interviewers);
const interviewType = vocabulary(INTERVIEW_TYPES, { 'in-person': 'inPerson', in_person: 'inPerson' });

const staff = z.object({
  interviewerIds: interviewerIds.default([]).describe('The caller, where none is named'),
  staffing: z.enum(STAFFINGS).default('panel'),
  duration: blankable(interviewMinutes).describe('The company’s default length, where not given'),
});

const arrangement = staff.extend({
  applicantId: pathId.min(1, 'Please fill in all required fields'),
  jobId: blankable(pathId.describe('Must be the job that the applicant applied to')),
  type: interviewType.default('video'),
  location: blankable(text(500)),
  videoLink: blankable(webLink).describe('In place of a Zoom meeting or the interviewer’s standing link'),
  notes: blankable(prose(LIMITS.noteCharacters)),
});

const overrideConflicts = z.boolean().default(false).describe('Without it, a conflict answers 409');

const enquiry = staff.extend({
  applicantId: blankable(pathId),
  interviewId: blankable(pathId).describe('The interview being moved, which is not in its own way'),
});

const filters = pageQuery.extend({
  interviewerId: blankable(pathId),
  jobId: blankable(pathId),
  cancelled: flag.default(false).describe('Whether to include cancelled interviews'),
});

export const schedule = endpoint({
  id: 'interviews.schedule',
  method: 'POST',
  path: '/interviews/schedule',
  summary: 'Schedule an interview at a given time, and invite everyone. It ends the applicant’s open offer',
  access: hiringTeam,
  body: arrangement.extend({ dateTime, overrideConflicts }),
  status: 201,
  output: answer,
});

export const offerSlots = endpoint({
  id: 'interviews.offerSlots',
  method: 'POST',
  path: '/interviews/schedule/ai',
  summary: 'Email an applicant a choice of times. It replaces their earlier open offer',
  access: hiringTeam,
  body: arrangement.extend({
    availableSlots: z
      .array(timeWindow)
      .max(200)
      .optional()
      .describe('Windows to cut slots from, in place of the company’s hours on the next 14 days'),
  }),
  status: 201,
  output: z.object({ message: z.string(), data: slotOffer }),
});

export const withdrawOffer = endpoint({
  id: 'interviews.withdrawOffer',
  method: 'DELETE',
  path: '/interviews/offers/:offerId',
  summary: 'End the link of an offer that has not been booked from',
  access: hiringTeam,
  params: z.object({ offerId: pathId }),
  output: acknowledgement,
});

export const findTimes = endpoint({
  id: 'interviews.findTimes',
  method: 'POST',
  path: '/interviews/free-times',
  summary: 'The times at which the interviewers are free, over 14 days',
  access: hiringTeam,
  body: enquiry.extend({
    from: blankable(calendarDate).describe('In the company’s zone. Today, where not given'),
  }),
  output: data(
    z.object({
      slots: z.array(z.object({ startsAt: instant, endsAt: instant })),
      unreadableCalendars: z.array(signature),
    }),
  ),
});

export const findConflicts = endpoint({
  id: 'interviews.findConflicts',
  method: 'POST',
  path: '/interviews/conflicts',
  summary: 'What stands against a time. For a pool, against the member who would be chosen',
  access: hiringTeam,
  body: enquiry.extend({ dateTime }),
  output: data(z.object({ conflicts: z.array(conflict), interviewers: z.array(signature) })),
});

export const list = endpoint({
  id: 'interviews.list',
  method: 'GET',
  path: '/interviews',
  summary: 'The interviews that start from one time and before another, soonest first',
  access: assignedMembers,
  query: filters.extend({
    from: blankable(z.iso.datetime({ offset: true })),
    to: blankable(z.iso.datetime({ offset: true })),
  }),
  output: paged(interview),
});

export const listOfDay = endpoint({
  id: 'interviews.listOfDay',
  method: 'GET',
  path: '/interviews/date/:date',
  summary: 'The interviews that start on a date',
  access: assignedMembers,
  params: z.object({ date: calendarDate }),
  query: filters.extend({ timeZone: blankable(timeZone.describe('The company’s zone, where not given')) }),
  output: paged(interview),
});

export const listUpcoming = endpoint({
  id: 'interviews.listUpcoming',
  method: 'GET',
  path: '/interviews/upcoming',
  summary: 'The scheduled interviews that have not ended, soonest first',
  access: assignedMembers,
  query: pageQuery,
  output: paged(interview),
});

export const listOfApplicant = endpoint({
  id: 'interviews.listOfApplicant',
  method: 'GET',
  path: '/interviews/applicant/:applicantId',
  summary: 'An applicant’s interviews. The hiring team also gets the open offer and what needs attention',
  access: assignedMembers,
  params: z.object({ applicantId: pathId }),
  output: data(
    z.object({ interviews: z.array(interview), offer: slotOffer.nullable(), concerns: z.array(concern) }),
  ),
});

export const get = endpoint({
  id: 'interviews.get',
  method: 'GET',
  path: '/interviews/:interviewId',
  summary: 'One interview',
  access: assignedMembers,
  params: interviewParams,
  output: data(
    interview.extend({
      schedulingLink: z.string().optional().describe('The candidate’s link, for the hiring team'),
    }),
  ),
});

export const change = endpoint({
  id: 'interviews.change',
  method: 'PUT',
  path: '/interviews/:interviewId',
  summary: 'Move or change a scheduled interview. What is left out stays',
  access: hiringTeam,
  params: interviewParams,
  body: z
    .object({
      dateTime,
      duration: interviewMinutes,
      interviewerIds: interviewerIds.min(1).describe('All of them attend'),
      type: interviewType,
      location: text(500),
      videoLink: webLink.describe('Empty goes back to Zoom or the standing link'),
      useZoom: z
        .literal(true)
        .describe('Asks for a Zoom meeting, or for another try, in place of a pasted link'),
      notes: prose(LIMITS.noteCharacters),
    })
    .partial()
    .extend({ overrideConflicts }),
  output: answer,
});

export const recordOutcome = endpoint({
  id: 'interviews.recordOutcome',
  method: 'PUT',
  path: '/interviews/:interviewId/outcome',
  summary: 'Mark an interview that has begun as held or missed, or take the mark back',
  access: assignedMembers,
  params: interviewParams,
  body: z.object({ status: z.enum(['held', 'missed', 'scheduled']) }),
  output: data(interview),
});

export const cancel = endpoint({
  id: 'interviews.cancel',
  method: 'POST',
  path: '/interviews/:interviewId/cancel',
  summary: 'Cancel an interview and tell those invited, with a message',
  access: hiringTeam,
  params: interviewParams,
  body: z.object({ message: blankable(prose(LIMITS.candidateNoteCharacters)) }),
  output: answer,
});

export const remove = endpoint({
  id: 'interviews.remove',
  method: 'DELETE',
  path: '/interviews/:interviewId',
  summary: 'Cancel an interview and tell those invited',
  access: hiringTeam,
  params: interviewParams,
  output: answer,
});

export const listConcerns = endpoint({
  id: 'interviews.listConcerns',
  method: 'GET',
  path: '/interviews/concerns',
  summary: 'What waits for a recruiter, newest first',
  access: hiringTeam,
  query: pageQuery,
  output: paged(concern),
});

export const dismissConcern = endpoint({
  id: 'interviews.dismissConcern',
  method: 'DELETE',
  path: '/interviews/concerns/:concernId',
  summary: 'Settle a concern and leave things as they are. A booked interview is kept',
  access: hiringTeam,
  params: z.object({ concernId: pathId }),
  output: acknowledgement,
});
