// What a conversation keeps of its applicant and its messages.
import type { HydratedDocument } from 'mongoose';
import { wordsIn, type ConversationRecord, type Heading } from './conversation';
import type { MessageRecord } from './message';

const PREVIEW_CHARACTERS = 140;
const MOST_WORDS = 10_000;

export type ConversationDocument = HydratedDocument<ConversationRecord>;

export const isPersonal = ({ origin }: Pick<MessageRecord, 'origin'>): boolean =>
  ['member', 'mail', 'link'].includes(origin);

function previewOf({ origin, subject, text, attachments }: MessageRecord): string {
  const gist = (isPersonal({ origin }) && (text || attachments[0]?.file.name)) || subject;
  return gist.slice(0, PREVIEW_CHARACTERS).toWellFormed().replace(/\s+/g, ' ');
}

function learn(conversation: ConversationDocument, text: string): void {
  const words = new Set([...conversation.words, ...wordsIn(text)]);
  if (words.size > conversation.words.length) conversation.set({ words: [...words].slice(0, MOST_WORDS) });
}

export function head(conversation: ConversationDocument, heading: Heading): void {
  learn(conversation, `${heading.applicantName} ${heading.jobTitle} ${heading.email}`);
  conversation.set(heading);
}

export function takeIn(conversation: ConversationDocument, message: MessageRecord): void {
  if (!isPersonal(message)) return;
  const fileNames = message.attachments.map(({ file }) => file.name);
  learn(conversation, [message.subject, ...fileNames, message.text].join(' '));
  conversation.set({ isActive: true });
}

export function summarise(
  conversation: ConversationDocument,
  { failed, scheduled, last }: { failed: number; scheduled: number; last?: MessageRecord | null },
): void {
  conversation.set({
    failed,
    scheduled,
    isActive: conversation.isActive || failed > 0,
    last: last
      ? { at: last.createdAt.toISOString(), direction: last.direction, preview: previewOf(last) }
      : undefined,
    ...(last && { lastAt: last.createdAt }),
  });
}
