import { z } from 'zod';
import { assignedMembers, hiringTeam } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import {
  applicantParams,
  calendarDate,
  id,
  instant,
  numeric,
  pathId,
  prose,
  requiredProse,
  signature,
  text,
} from '../core/fields';
import { ACTIVITY_KINDS, EVALUATION_TRIGGERS, LIMITS, OFFER_OUTCOMES, SALARY_TYPES } from '../plain';
import { applicantDocument, statusMove } from './schemas';

const noteFields = {
  text: requiredProse(LIMITS.noteCharacters, 'A note cannot be empty'),
  mentions: z
    .array(id)
    .max(50)
    .default([])
    .describe('The members whom `text` names after an @. Each is told by mail'),
  isPrivate: z.boolean().default(false).describe('Only its author, and those mentioned, see it'),
};

const note = z
  .object({
    _id: id,
    applicantId: id,
    text: z.string(),
    mentions: z.array(signature),
    isPrivate: z.boolean(),
    by: signature,
    at: instant,
    editedAt: instant.optional(),
  })
  .meta({ id: 'Note' });
export type Note = z.output<typeof note>;

const entry = z.object({ id: z.string(), at: instant, by: signature.nullable() });

const timelineEntry = z
  .discriminatedUnion('type', [
    entry.extend({ type: z.literal('move'), move: statusMove }),
    entry.extend({ type: z.literal('score'), score: z.number(), trigger: z.enum(EVALUATION_TRIGGERS) }),
    entry.extend({
      type: z.literal('note'),
      note,
      otherJob: z
        .string()
        .optional()
        .describe('The job’s title, if it was written on another application of the same person'),
    }),
    entry.extend({
      type: z.literal('activity'),
      kind: z.enum(ACTIVITY_KINDS),
      subject: z.string().describe('Such as the tag, the file or the job'),
    }),
  ])
  .meta({ id: 'TimelineEntry' });
export type TimelineEntry = z.output<typeof timelineEntry>;

const offerFields = z.object({
  pay: z
    .object({
      amount: numeric(z.number().min(0).max(1e12)),
      currency: text(3)
        .toUpperCase()
        .regex(/^[A-Z]{3}$/, 'Expected a code such as USD'),
      period: z.enum(SALARY_TYPES),
    })
    .nullable(),
  startDate: calendarDate.nullable(),
  outcome: z.enum(OFFER_OUTCOMES),
  terms: prose(5000),
});

const jobOffer = offerFields.extend({ by: signature, at: instant }).meta({ id: 'JobOffer' });
export type JobOffer = z.output<typeof jobOffer>;

const noteParams = applicantParams.extend({ noteId: pathId });

export const addDocument = endpoint({
  id: 'applicants.addDocument',
  method: 'POST',
  path: '/applicants/:id/documents',
  summary: 'Store a PDF or Word document of up to 10 MB with an applicant',
  access: hiringTeam,
  params: applicantParams,
  upload: 'document',
  status: 201,
  output: data(applicantDocument),
});

export const removeDocument = endpoint({
  id: 'applicants.removeDocument',
  method: 'DELETE',
  path: '/applicants/:id/documents/:documentId',
  summary: 'Delete a document, with its file',
  access: hiringTeam,
  params: applicantParams.extend({ documentId: pathId }),
  output: acknowledgement,
});

export const timeline = endpoint({
  id: 'applicants.timeline',
  method: 'GET',
  path: '/applicants/:id/timeline',
  summary: 'All that happened to an applicant, newest first',
  access: assignedMembers,
  params: applicantParams,
  query: pageQuery,
  output: paged(timelineEntry),
});

export const mentionable = endpoint({
  id: 'applicants.mentionable',
  method: 'GET',
  path: '/applicants/:id/mentionable',
  summary: 'The members who can see an applicant, and so can be mentioned',
  access: assignedMembers,
  params: applicantParams,
  output: data(z.array(signature)),
});

export const addNote = endpoint({
  id: 'applicants.addNote',
  method: 'POST',
  path: '/applicants/:id/notes',
  summary: 'Write a note',
  access: assignedMembers,
  params: applicantParams,
  body: z.object(noteFields),
  status: 201,
  output: data(note),
});

export const editNote = endpoint({
  id: 'applicants.editNote',
  method: 'PUT',
  path: '/applicants/:id/notes/:noteId',
  summary: 'Change one’s own note. What is left out stays',
  access: assignedMembers,
  params: noteParams,
  body: z
    .object({
      text: noteFields.text,
      mentions: noteFields.mentions.unwrap(),
      isPrivate: noteFields.isPrivate.unwrap(),
    })
    .partial(),
  output: data(note),
});

export const removeNote = endpoint({
  id: 'applicants.removeNote',
  method: 'DELETE',
  path: '/applicants/:id/notes/:noteId',
  summary: 'Delete one’s own note',
  access: assignedMembers,
  params: noteParams,
  output: acknowledgement,
});

export const getOffer = endpoint({
  id: 'applicants.getOffer',
  method: 'GET',
  path: '/applicants/:id/offer',
  summary: 'The pay, start date and outcome of an applicant’s offer',
  access: hiringTeam,
  params: applicantParams,
  output: data(jobOffer.nullable()),
});

export const saveOffer = endpoint({
  id: 'applicants.saveOffer',
  method: 'PUT',
  path: '/applicants/:id/offer',
  summary: 'Record them. What is left out stays',
  access: hiringTeam,
  params: applicantParams,
  body: offerFields.partial(),
  output: data(jobOffer),
});
