import { z } from 'zod';
import { anyone } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, numeric, prose, timeZone, tokenParams } from '../core/fields';
import { LIMITS } from '../plain';
import { candidateOffer } from './schemas';

const answer = z.object({ message: z.string(), data: candidateOffer });

const candidateZone = blankable(timeZone.describe('The candidate’s zone, for their mails and for the team'));

const choice = z.object({ slotIndex: numeric(z.int().min(0)), timeZone: candidateZone });

const note = z.object({ note: blankable(prose(LIMITS.candidateNoteCharacters)) });

export const getOffer = endpoint({
  id: 'interviews.getOffer',
  method: 'GET',
  path: '/interviews/slots/:token',
  summary: 'The times offered through a link, and the interview booked from it',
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
  body: choice,
  output: answer,
});

export const moveBooking = endpoint({
  id: 'interviews.moveBooking',
  method: 'POST',
  path: '/interviews/slots/move/:token',
  summary: 'Move the booked interview to another of the offered times',
  access: anyone,
  params: tokenParams,
  body: choice,
  output: answer,
});

export const cancelBooking = endpoint({
  id: 'interviews.cancelBooking',
  method: 'POST',
  path: '/interviews/slots/cancel/:token',
  summary: 'Cancel the booked interview, with a note for the team',
  access: anyone,
  params: tokenParams,
  body: note,
  output: answer,
});

export const requestOtherTimes = endpoint({
  id: 'interviews.requestOtherTimes',
  method: 'POST',
  path: '/interviews/slots/request-new/:token',
  summary: 'Tell the recruiter that none of the times suits, with a note',
  access: anyone,
  params: tokenParams,
  body: note.extend({ timeZone: candidateZone }),
  output: answer,
});
