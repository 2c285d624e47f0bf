import { fullName, type Language } from '@muster/contracts';
import type { Block, Sheet } from './sheet';
import { wordingIn } from './wording';

export interface Person {
  firstName: string;
  lastName: string;
  email: string;
}

export interface Invitation {
  method: 'REQUEST' | 'CANCEL';
  content: string;
}

/** A mail from Muster to one of its users, as plain text values. Candidates get templates instead. */
export interface Letter {
  language: Language;
  to: Person;
  replyTo?: Person;
  subject: string;
  body: string;
  details?: [label: string, value: string][];
  /** More, between the details and the button. */
  blocks?: Block[];
  button?: { label: string; url: string };
  closing?: string;
  invitation?: Invitation;
}

/** For headers and calendar fields, where a line break would start a field of its own. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');

export const nameOnOneLine = (person: Omit<Person, 'email'>): string => oneLine(fullName(person)).trim();

export function sheetOf({
  language,
  to,
  subject,
  body,
  details,
  blocks = [],
  button,
  closing,
}: Letter): Sheet {
  const t = wordingIn(language, { firstName: to.firstName });
  const parts: (Block | false)[] = [
    { type: 'greeting', content: t(to.firstName ? 'greeting' : 'greetingWithoutName') },
    { type: 'content', content: body },
    !!details?.length && { type: 'details', rows: details },
    ...blocks,
    !!button && { type: 'button', content: button.label, link: button.url },
    !!closing && { type: 'closing', content: closing },
  ];
  return { language, sender: 'Muster', subject, blocks: parts.filter((part) => part !== false) };
}
