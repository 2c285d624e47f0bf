import { z } from 'zod';
import { idRange, paged, pageQuery } from '../core/answers';
import { internalCall } from '../core/endpoint';
import { id } from '../core/fields';
import { INTERVIEW_TYPES } from '../plain';
import { heldMeetings } from '../privacy/records';
import { schedulingPreferences } from './availability';
import { concern, interview, revision, slotOffer } from './schemas';

export const getPreferences = internalCall({
  id: 'interviews.getPreferences',
  input: z.object({}),
  output: schedulingPreferences,
});

export const savePreferences = internalCall({
  id: 'interviews.savePreferences',
  input: schedulingPreferences.partial(),
  output: schedulingPreferences,
});

/** The ids of the applicants whom the user interviews. */
export const intervieweesOf = internalCall({
  id: 'interviews.intervieweesOf',
  input: z.object({ userId: id }),
  output: z.array(id),
});

/** The ids of the users who interview the applicant. */
export const interviewersOf = internalCall({
  id: 'interviews.interviewersOf',
  input: z.object({ applicantId: id }),
  output: z.array(id),
});

export const findOffer = internalCall({
  id: 'interviews.findOffer',
  input: z.object({ offerId: id }),
  output: slotOffer.omit({ slots: true, unreadableCalendars: true }).nullable(),
});

export const findInterview = internalCall({
  id: 'interviews.findInterview',
  input: z.object({ interviewId: id }),
  output: interview.extend({ revisions: z.array(revision), schedulingLink: z.string() }).nullable(),
});

/** Of all the company's interviews, the earliest first. */
export const listInterviewIds = internalCall({
  id: 'interviews.listInterviewIds',
  input: pageQuery,
  output: paged(id),
});

/** What a mail can say of an applicant's interviews: the next one, and the link of the open offer or else of that. */
export const prospectsOf = internalCall({
  id: 'interviews.prospectsOf',
  input: z.object({ applicantId: id }),
  output: z.object({ next: interview.nullable(), schedulingLink: z.string() }),
});

/** Offers times with the job's automatic interviewers, once for each `occasion`. Refuses with `NO_SLOTS`. */
export const offerTimes = internalCall({
  id: 'interviews.offerTimes',
  input: z.object({
    applicantId: id,
    jobId: id,
    occasion: z.string(),
    duration: z.int().optional(),
    type: z.enum(INTERVIEW_TYPES).default('video'),
    location: z.string().optional(),
  }),
  output: z.object({
    isOffered: z.boolean().describe('False if they have an open offer or a coming interview'),
  }),
});

/** Null once it is settled. */
export const findConcern = internalCall({
  id: 'interviews.findConcern',
  input: z.object({ concernId: id }),
  output: concern.nullable(),
});

export const interviewIds = internalCall({
  id: 'interviews.interviewIds',
  input: idRange,
  output: z.array(id),
});

export const meetingsHeld = internalCall({
  id: 'interviews.meetingsHeld',
  input: z.object({ applicantId: id }),
  output: heldMeetings,
  patient: true,
});
