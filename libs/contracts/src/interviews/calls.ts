import { z } from 'zod';
import { internalCall } from '../core/endpoint';
import { id } from '../core/fields';
import { interview, schedulingPreferences, slotOffer } from './schemas';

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
  output: slotOffer.nullable(),
});

export const findInterview = internalCall({
  id: 'interviews.findInterview',
  input: z.object({ interviewId: id }),
  output: interview.nullable(),
});
