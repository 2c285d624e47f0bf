// What the other services hold of a person, for their copy, and what candidates are mailed about privacy.
import { z } from 'zod';
import { storedFile } from '../applicants/delivered';
import { branding } from '../core/branding';
import { instant } from '../core/fields';
import { INTERVIEW_STATUSES, INTERVIEW_TYPES, LANGUAGES } from '../plain';

export const heldMessage = z.object({
  _id: z.string(),
  at: instant,
  direction: z.enum(['in', 'out']),
  address: z.string(),
  subject: z.string(),
  text: z.string(),
  quoted: z.string().optional(),
  files: z.array(storedFile),
});
export type HeldMessage = z.output<typeof heldMessage>;

const meeting = z.object({
  type: z.enum(INTERVIEW_TYPES),
  interviewers: z.array(z.object({ name: z.string() })),
  location: z.string(),
  notes: z.string(),
  candidateTimeZone: z.string().optional(),
});

export const heldMeetings = z.object({
  interviews: z.array(
    meeting.extend({ at: instant, status: z.enum(INTERVIEW_STATUSES), message: z.string().optional() }),
  ),
  offers: z.array(meeting.extend({ at: instant, message: z.string().optional() })),
});
export type HeldMeetings = z.output<typeof heldMeetings>;

/** A job board that is told of the application's status. */
export const heldReport = z.object({ provider: z.string(), externalId: z.string(), at: instant });
export type HeldReport = z.output<typeof heldReport>;

export const privacyMail = z.object({
  kind: z.enum([
    'confirm-copy',
    'confirm-erasure',
    'copy-ready',
    'erased',
    'extended',
    'declined',
    'renewal',
  ]),
  email: z.string(),
  language: z.enum(LANGUAGES),
  companyName: z.string(),
  branding,
  link: z.string().optional(),
  date: instant.optional(),
  reason: z.string().optional(),
});
export type PrivacyMail = z.output<typeof privacyMail>;
