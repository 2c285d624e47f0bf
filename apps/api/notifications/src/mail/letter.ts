import type { Language } from '@muster/contracts';

export interface Person {
  firstName: string;
  lastName: string;
  email: string;
}

/** A mail as plain text values. The layout and the mailer make them safe where they are used. */
export interface Letter {
  language: Language;
  /** The sender, who signs it. Without one, the mail is from Muster itself. */
  companyName?: string;
  to: Person;
  replyTo?: Person;
  subject: string;
  body: string;
  details?: [label: string, value: string][];
  button?: { label: string; url: string };
  closing?: string;
  invitation?: { method: 'REQUEST' | 'CANCEL'; content: string };
}

export const senderOf = ({ companyName = 'Muster' }: Letter): string => companyName;

/** For headers and calendar fields, where a line break would start a field of its own. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');

export const fullName = ({ firstName, lastName }: Person): string =>
  oneLine(`${firstName} ${lastName}`).trim();
