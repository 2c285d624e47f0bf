import { z } from 'zod';
import { idRange, pageQuery } from '../core/answers';
import { internalCall } from '../core/endpoint';
import { id, instant, timeZone } from '../core/fields';
import { erasedPerson } from '../privacy/erasure';
import { privacyMail } from '../privacy/records';
import { deliveredDetails, storedFile } from './delivered';
import { applicantFilters } from './filters';
import { applicantRow, source, statusMove } from './schemas';

export const countApplicants = internalCall({
  id: 'applicants.countApplicants',
  input: z.object({}),
  output: z.int(),
});

export const findApplicant = internalCall({
  id: 'applicants.findApplicant',
  input: z.object({ applicantId: z.string() }),
  output: applicantRow.extend({ statusLink: z.string(), submittedAt: instant }).nullable(),
});

const outwardMove = statusMove.pick({ status: true, at: true }).extend({ position: z.int() });
export type OutwardMove = z.output<typeof outwardMove>;

/** The moves that the world may know of, with their places in the history. */
export const outwardPast = internalCall({
  id: 'applicants.outwardPast',
  input: z.object({ applicantId: z.string() }),
  output: z.object({ version: z.int(), moves: z.array(outwardMove) }).nullable(),
});

/** Those of them that the caller reaches. */
export const findApplicants = internalCall({
  id: 'applicants.findApplicants',
  input: z.object({ applicantIds: z.array(z.string()) }),
  output: z.array(applicantRow),
});

const cell = z.union([z.string(), z.number(), z.object({ time: z.string() })]).nullish();

/** A page of the list as rows of a spreadsheet. The first begins with the headings. */
export const sheetPage = internalCall({
  id: 'applicants.sheetPage',
  input: pageQuery.extend({ ...applicantFilters.shape, sheetZone: timeZone }),
  output: z.object({ rows: z.array(z.array(cell)), nextCursor: z.string().nullable() }),
  patient: true,
});

/** A resume that was mailed to a job's address. The same one again changes nothing. Refuses a job that is not open. */
export const receiveByMail = internalCall({
  id: 'applicants.receiveByMail',
  input: z.object({
    jobId: id,
    sender: z.object({ firstName: z.string(), lastName: z.string(), email: z.string() }),
    isForwarded: z.boolean().describe('By a member, so the resume says whose it is'),
    text: z.string(),
    file: storedFile,
  }),
  output: z.object({ applicantId: id.nullable().describe('Null until a forwarded resume has been read') }),
});

/** An application that a board was told is taken, so a job that has closed since takes it too. */
export const receiveDelivery = internalCall({
  id: 'applicants.receiveDelivery',
  input: deliveredDetails.extend({
    deliveryId: z.string().describe('The same one again changes nothing'),
    jobId: id,
    source,
    file: storedFile.optional(),
    receivedAt: instant,
  }),
  output: z.object({ applicantId: id }),
  patient: true,
});

/** A deleted applicant must still hear that their interview is off. */
export const findDeletedApplicant = internalCall({
  id: 'applicants.findDeletedApplicant',
  input: z.object({ applicantId: id }),
  output: applicantRow.nullable(),
});

/** The members who have submitted a scorecard on the applicant since a time. */
export const scorecardAuthors = internalCall({
  id: 'applicants.scorecardAuthors',
  input: z.object({ applicantId: id, since: instant }),
  output: z.array(id),
});

/** Those of the applicants who still wait for an outcome, and on whom the member has submitted no scorecard since. */
export const unscoredBy = internalCall({
  id: 'applicants.unscoredBy',
  input: z.object({ userId: id, met: z.array(z.object({ applicantId: id, since: instant })) }),
  output: z.array(id),
});

/** Null once the note is gone, no longer names the member, or is beyond their reach. */
export const findMention = internalCall({
  id: 'applicants.findMention',
  input: z.object({ noteId: id, userId: id }),
  output: z.object({ applicant: applicantRow, author: z.string(), text: z.string() }).nullable(),
});

/** Those of the stages that hold an applicant. */
export const occupiedStages = internalCall({
  id: 'applicants.occupiedStages',
  input: z.object({ jobId: id, stageIds: z.array(z.string()) }),
  output: z.array(z.string()),
});

export const hiredIds = internalCall({
  id: 'applicants.hiredIds',
  input: idRange,
  output: z.array(id),
  patient: true,
});

/** They are forgotten when the last service has confirmed. */
export const peopleBeingErased = internalCall({
  id: 'applicants.peopleBeingErased',
  input: z.object({ erasureId: id }),
  output: z.array(erasedPerson),
});

/** Null once it has been sent, or its reader erased. */
export const findPrivacyMail = internalCall({
  id: 'applicants.findPrivacyMail',
  input: z.object({ mailId: id }),
  output: privacyMail.nullable(),
});

export const privacyMailSent = internalCall({
  id: 'applicants.privacyMailSent',
  input: z.object({ mailId: id }),
  output: z.object({}),
});
