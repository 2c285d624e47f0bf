import { derivedToken, digestOf, settings } from '@muster/server/runtime';
import { messageIdOf } from './mailer';

/** Short enough that an address with it stays within the 64 characters before the @. */
const signatureOf = (messageId: string): string => derivedToken(`reply:${messageId}`).slice(0, 16);

const linkTokenOf = (messageId: string): string =>
  messageId + derivedToken(`reply-link:${messageId}`).slice(0, 32);

// Digests, so that the time which the comparison takes says nothing of the signature.
const isSame = (one: string, other: string): boolean => digestOf(one) === digestOf(other);

/** The mailbox's address with a tag, if Muster reads one. */
function tagged(tag: string): string | undefined {
  const { IMAP_URL, MAIL_FROM, IMAP_ADDRESS = MAIL_FROM } = settings();
  return IMAP_URL && IMAP_ADDRESS.replace('@', `+${tag}@`);
}

export const replyAddressOf = (messageId: string): string | undefined =>
  tagged(`r-${messageId}-${signatureOf(messageId)}`);

export const jobAddressOf = (jobId: string): string | undefined => tagged(`j-${jobId}`);

/** Each resend is another round, since a mail program would hide a mail whose Message-ID it knows. */
export const signedMessageId = (messageId: string, round: number | 'thread'): string =>
  messageIdOf(`${messageId}.${round}.${signatureOf(messageId)}`);

export const replyLinkOf = (messageId: string): string =>
  `${settings().PUBLIC_URL}/reply/${linkTokenOf(messageId)}`;

export function messageIdInLink(token: string): string | undefined {
  const messageId = token.slice(0, 24);
  return isSame(token, linkTokenOf(messageId)) ? messageId : undefined;
}

const SIGNED = /(?:\+r-([\da-f]{24})-|<([\da-f]{24})\.(\d{1,6}|thread)\.)([\da-f]{16})@/g;

/** The messages that a text names by a true reply address or Message-ID, in its order. */
export const messagesNamedIn = (text: string): { messageId: string; round?: number }[] =>
  [...text.toLowerCase().matchAll(SIGNED)].flatMap(([, byAddress, byId, round = '', signature = '']) => {
    const messageId = byAddress ?? byId ?? '';
    if (!isSame(signature, signatureOf(messageId))) return [];
    return { messageId, ...(/^\d/.test(round) && { round: Number(round) }) };
  });

export const jobNamedIn = (text: string): string | undefined =>
  /\+j-([\da-f]{24})@/.exec(text.toLowerCase())?.[1];

/** Link scanners rewrite a slash: Microsoft's to `%2F`, Proofpoint's to `_`. */
const PRIVATE_LINK = /((\/|%2f|_)(?:application|reply|interview\2schedule)\2)[\da-f]{40,}/gi;

/** A candidate's links act in their name, so the team's copy of a reply that quotes them leaves them out. */
export const withoutPrivateLinks = (text: string): string => text.replace(PRIVATE_LINK, '$1…');
