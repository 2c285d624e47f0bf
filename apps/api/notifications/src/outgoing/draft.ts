import { seal, unseal } from '@muster/server/runtime';
import type { Invitation, Person } from '../mail/letter';
import type { Values } from '../templates/fill';
import type { Wordings } from '../templates/templates';

/** What must still be true when a mail leaves, which may be long after it was queued. */
export type Premise =
  | { kind: 'rejected' }
  | { kind: 'offer'; offerId: string; isUnanswered: boolean }
  | { kind: 'interview'; interviewId: string; startTime: string };

/** All that is settled when a mail is queued. The applicant's details and links are filled in when it leaves. */
export interface MailDraft {
  template: string;
  /** As they were then, so that what was previewed is what is sent. */
  wordings: Wordings;
  /** A member's words, which may use variables. */
  subject?: string;
  content?: string;
  /** The conversation's subject so far, which may be a candidate's words. */
  continues?: string;
  values?: Values;
  invitation?: Invitation;
  /** Where Muster reads no mailbox, answers go to this member. */
  replyTo?: Person;
  premise?: Premise;
}

export const sealDraft = (draft: MailDraft, recordId: string): string =>
  seal(JSON.stringify(draft), recordId);

export const openDraft = (sealed: string, recordId: string): MailDraft =>
  JSON.parse(unseal(sealed, recordId)) as MailDraft;
