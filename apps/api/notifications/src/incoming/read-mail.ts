import { LIMITS } from '@muster/contracts';
import { asHtml, asPlainText } from '@muster/rich-text';
import PostalMime, { type Address, type Attachment, type Email } from 'postal-mime';
import type { MailContent } from '../conversations/message';
import { oneLine } from '../mail/letter';
import { OWN_MAIL_HEADER } from '../mail/mailer';
import { withoutPrivateLinks } from '../mail/signed-names';
import { foldHtml, foldText } from './quotes';

export interface MailFile {
  name: string;
  content: Buffer;
}

export interface ReadMail {
  /** `noise` needs nobody: Muster's own mail, a read receipt, a warning of delay, a calendar's "accepted". */
  kind: 'personal' | 'auto-reply' | 'bulk' | 'bounce' | 'noise';
  senderName: string;
  /** The addresses that it was sent to and the mails that it answers, the surest first. */
  leads: string;
  /** The reporting server's words, for a bounce. */
  diagnosis: string;
  content: Omit<MailContent, 'attachments'>;
  files: MailFile[];
}

/** A page of such messages must fit into one answer. What is longer is also attached whole. */
const MOST_CHARACTERS = LIMITS.messageCharacters;
const MOST_HTML_CHARACTERS = 1_000_000;
/** Reading takes time by the tag and the entity, during which the service does nothing else. */
const MOST_MARKS = 30_000;
const MOST_FILES = 20;

const valuesOf = ({ headers }: Email, ...names: string[]): string =>
  headers
    .filter(({ key }) => names.includes(key))
    .map(({ value }) => value)
    .join(' ');

const addressesIn = (addresses: Address[] = []): string[] =>
  addresses.flatMap((one) => (one.group ?? [one]).map(({ address = '' }) => address));

const bytesOf = ({ content }: Attachment): Buffer => Buffer.from(content as ArrayBuffer);

const reportIn = ({ attachments }: Email): string | undefined =>
  attachments
    .filter(({ mimeType }) => /^message\/(global-)?delivery-status$/.test(mimeType))
    .map((part) => bytesOf(part).toString())[0];

function kindOf(mail: Email): ReadMail['kind'] {
  const report = reportIn(mail);
  if (report !== undefined) return /^action:\s*failed/im.test(report) ? 'bounce' : 'noise';
  if (/^(mailer-daemon|postmaster)@/i.test(mail.from?.address ?? '') || valuesOf(mail, 'x-failed-recipients'))
    return /delay|warning/i.test(mail.subject ?? '') ? 'noise' : 'bounce';

  const isAcceptance = mail.attachments.some(
    (part) =>
      part.method?.toUpperCase() === 'REPLY' &&
      /PARTSTAT=ACCEPTED/i.test(
        bytesOf(part)
          .toString()
          .replace(/\r?\n[ \t]/g, ''),
      ),
  );
  const isReceipt = /disposition-notification/i.test(valuesOf(mail, 'content-type'));
  if (valuesOf(mail, OWN_MAIL_HEADER) || isAcceptance || isReceipt) return 'noise';

  const submitted = valuesOf(mail, 'auto-submitted').toLowerCase();
  const precedence = valuesOf(mail, 'precedence').toLowerCase();
  const isAutoReply =
    submitted.startsWith('auto-replied') ||
    precedence === 'auto_reply' ||
    valuesOf(mail, 'x-autoreply', 'x-autorespond') !== '' ||
    /^(automatic reply|auto(matische antwort|reply)|out of office|réponse automatique|respuesta automática)\s?:/i.test(
      mail.subject ?? '',
    );
  if (isAutoReply) return 'auto-reply';
  return submitted.startsWith('auto') || ['bulk', 'list', 'junk'].includes(precedence) ? 'bulk' : 'personal';
}

type Body = Pick<MailContent, 'text' | 'html' | 'quoted' | 'blockedImages'> & { isCut?: boolean };

// In a <div>, so that it is never taken for plain text.
const plainOf = (html: string): string => asPlainText(`<div>${html}</div>`).trim();

function readablePartOf(html: string): string {
  let marks = 0;
  const start = html.slice(0, MOST_HTML_CHARACTERS);
  for (const { index } of start.matchAll(/[<&]/g)) if (++marks > MOST_MARKS) return start.slice(0, index);
  return start;
}

function bodyOf({ text, html: given }: Email): Body {
  // A pasted image is never shown, and would use up the room for the words after it.
  const whole = given?.replace(/(["'])data:image\/[^"'<>]*/g, '$1');
  const html = whole && readablePartOf(whole);
  const marked = html ? foldHtml(html) : undefined;
  const plain = foldText(text?.trim() ? text : plainOf(html ?? ''));
  // The HTML is shown only if its quote is known too.
  if (!marked || (plain.quoted && !marked.quoted) || whole !== html)
    return { text: plain.fresh, quoted: plain.quoted, blockedImages: marked?.images, isCut: whole !== html };

  const fresh = plainOf(marked.fresh);
  // Gmail marks a forwarded mail as it does a quote.
  if (!fresh && !plain.quoted) return { text: plain.fresh, blockedImages: marked.images };
  // Apple Mail leaves "On Monday, Ana wrote:" outside the quote.
  if (plain.quoted && fresh.replace(/\s/g, '').length > plain.fresh.replace(/\s/g, '').length)
    return { text: plain.fresh, quoted: plain.quoted, blockedImages: marked.images };
  return {
    text: fresh,
    html: asHtml(`<div>${marked.fresh}</div>`),
    quoted: plain.quoted || plainOf(marked.quoted),
    blockedImages: marked.images,
  };
}

const tidy = (text = ''): string => withoutPrivateLinks(text.toWellFormed().replaceAll('\0', ''));

/** `isPartial` says that this is only the start of a mail too large to fetch. */
export async function readMail(source: Buffer, { isPartial = false } = {}): Promise<ReadMail> {
  const mail = await PostalMime.parse(source, { forceRfc822Attachments: true });
  const body = bodyOf(mail);
  const [text = '', html = '', quoted = ''] = [body.text, body.html, body.quoted].map(tidy);
  const isLong = text.length > MOST_CHARACTERS;

  const parts = mail.attachments
    .map((part) => ({
      name:
        part.filename ??
        (part.mimeType === 'message/rfc822' ? 'message.eml' : part.mimeType.replace('/', '.')),
      content: bytesOf(part),
    }))
    .filter(({ content }) => content.length > 0 || isPartial);
  const kept = isPartial ? [] : parts.slice(0, MOST_FILES);
  const omittedFiles = parts.slice(kept.length, 100).map(({ name }) => oneLine(name).slice(0, 150));
  const report = /^diagnostic-code:(?:\s*smtp;)?(.*(?:\r?\n[ \t].*)*)/im.exec(reportIn(mail) ?? '')?.[1];

  return {
    kind: kindOf(mail),
    senderName: oneLine(mail.from?.name ?? '').slice(0, 200),
    leads: [
      ...addressesIn(mail.to),
      ...addressesIn(mail.cc),
      valuesOf(mail, 'delivered-to', 'x-original-to', 'envelope-to'),
      mail.inReplyTo,
      ...(mail.references ?? '').split(/\s+/).reverse(),
    ].join(' '),
    diagnosis: (report ?? /\b5\d\d[ -].*/.exec(text)?.[0] ?? '').replace(/\s+/g, ' ').trim().slice(0, 500),
    content: {
      address: (mail.from?.address ?? '').toLowerCase().slice(0, 320),
      subject: tidy(oneLine(mail.subject ?? '').slice(0, 300)).trim(),
      text: text.slice(0, MOST_CHARACTERS).toWellFormed(),
      ...(html && html.length <= MOST_CHARACTERS && { html }),
      ...(quoted && { quoted: quoted.slice(0, MOST_CHARACTERS).toWellFormed() }),
      ...(body.blockedImages && { blockedImages: body.blockedImages }),
      ...(omittedFiles.length > 0 && { omittedFiles }),
      internetId: /<[!-;=?-~]{3,250}>/.exec(mail.messageId ?? '')?.[0],
    },
    files: [
      ...kept,
      ...(isLong ? [{ name: 'message.txt', content: Buffer.from(text) }] : []),
      ...(body.isCut ? [{ name: 'message.html', content: Buffer.from(mail.html ?? '') }] : []),
    ],
  };
}
