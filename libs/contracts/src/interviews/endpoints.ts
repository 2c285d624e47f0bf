import { z } from 'zod';
import { anyone, assignedMembers, hiringTeam, members } from '../core/access';
import { data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import {
  blankable,
  calendarDate,
  companyParams,
  numeric,
  pathId,
  timeZone,
  tokenParams,
  vocabulary,
} from '../core/fields';
import { INTERVIEW_TYPES } from '../plain';
import { availability, candidateOffer, interview, interviewMinutes, slotOffer, timeWindow } from './schemas';

const candidateAnswer = z.object({ message: z.string(), data: candidateOffer });

export const getAvailability = endpoint({
  id: 'interviews.getAvailability',
  method: 'GET',
  path: '/interviews/availability/:companyId',
  summary: 'The hours in which the company interviews',
  access: members,
  params: companyParams,
  output: data(z.object({ availability })),
});

export const offerSlots = endpoint({
  id: 'interviews.offerSlots',
  method: 'POST',
  path: '/interviews/schedule/ai',
  summary: 'Email an applicant a choice of times. It replaces their earlier open offer',
  access: hiringTeam,
  body: z.object({
    applicantId: pathId.min(1),
    jobId: blankable(pathId.describe('Must be the job that the applicant applied to')),
    availableSlots: z
      .array(timeWindow)
      .max(200)
      .optional()
      .describe('Windows to cut slots from. Without them, the next 14 days of availability'),
    type: vocabulary(INTERVIEW_TYPES).default('video'),
    duration: blankable(interviewMinutes),
  }),
  status: 201,
  output: z.object({ message: z.string(), data: slotOffer }),
});

export const getOffer = endpoint({
  id: 'interviews.getOffer',
  method: 'GET',
  path: '/interviews/slots/:token',
  summary: 'The times offered through a link',
  access: anyone,
  params: tokenParams,
  output: data(candidateOffer),
});

export const confirmSlot = endpoint({
  id: 'interviews.confirmSlot',
  method: 'POST',
  path: '/interviews/slots/confirm/:token',
  summary: 'Book one of the offered times',
  access: anyone,
  params: tokenParams,
  body: z.object({
    slotIndex: numeric(z.int().min(0)),
    timeZone: blankable(timeZone.describe('The candidate’s zone, for the confirmation mail')),
  }),
  output: candidateAnswer,
});

export const requestOtherTimes = endpoint({
  id: 'interviews.requestOtherTimes',
  method: 'POST',
  path: '/interviews/slots/request-new/:token',
  summary: 'Tell the recruiter that none of the times suits',
  access: anyone,
  params: tokenParams,
  output: candidateAnswer,
});

export const listOfDay = endpoint({
  id: 'interviews.listOfDay',
  method: 'GET',
  path: '/interviews/date/:date',
  summary: 'The interviews that start on a date',
  access: assignedMembers,
  params: z.object({ date: calendarDate }),
  query: pageQuery.extend({ timeZone: blankable(timeZone.describe('The company’s zone, where not given')) }),
  output: paged(interview),
});

export const listUpcoming = endpoint({
  id: 'interviews.listUpcoming',
  method: 'GET',
  path: '/interviews/upcoming',
  summary: 'The interviews that have not ended, soonest first',
  access: assignedMembers,
  query: pageQuery,
  output: paged(interview),
});

export const listOfApplicant = endpoint({
  id: 'interviews.listOfApplicant',
  method: 'GET',
  path: '/interviews/applicant/:applicantId',
  summary: 'An applicant’s interviews, and the offer that they have not yet booked from',
  access: assignedMembers,
  params: z.object({ applicantId: pathId }),
  output: data(z.object({ interviews: z.array(interview), offer: slotOffer.nullable() })),
});
