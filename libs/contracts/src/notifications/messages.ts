import { z } from 'zod';
import { file } from '../applicants/schemas';
import { branding } from '../core/branding';
import { blankable, id, instant, pathId, prose, signature, text } from '../core/fields';
import { DELIVERY_PROBLEMS, LANGUAGES, LIMITS, MESSAGE_STATUSES, TRAY_REASONS } from '../plain';
import { withVariables } from './templates';

export const attachment = file.extend({ _id: id }).meta({ id: 'Attachment' });
export type Attachment = z.output<typeof attachment>;

export const attachmentIds = z.array(pathId).max(LIMITS.attachments).default([]);

const mailContent = z.object({
  subject: z.string(),
  text: z.string().describe('Of a mail to a candidate, without their private links'),
  html: z.string().optional().describe('Of a mail that came in: sanitised, and without images'),
  quoted: z.string().optional().describe('The earlier messages that it quotes, as text'),
  blockedImages: z.int().optional(),
  attachments: z.array(attachment),
  omittedFiles: z
    .array(z.string())
    .optional()
    .describe('The names of attachments that were too large or too many'),
  address: z.string().describe('Whom it went to or came from. Empty for a reply through the link'),
  createdAt: instant,
});

export const message = mailContent
  .extend({
    _id: id,
    applicantId: id,
    direction: z.enum(['out', 'in']),
    origin: z.enum(['member', 'automatic', 'workflow', 'mail', 'link', 'auto-reply']),
    author: signature.optional(),
    template: z.string().optional(),
    status: z.enum(MESSAGE_STATUSES),
    problem: z
      .object({
        code: z.enum(DELIVERY_PROBLEMS),
        detail: z.string().describe('A mail server’s own words, or empty'),
      })
      .optional(),
    hasInvitation: z.boolean(),
    mailingId: id.optional(),
    sendAt: instant.optional(),
    sentAt: instant.optional(),
  })
  .meta({ id: 'Message' });
export type Message = z.output<typeof message>;

export const conversation = z
  .object({
    applicantId: id,
    applicantName: z.string(),
    jobId: id,
    jobTitle: z.string(),
    email: z.string(),
    last: z.object({ at: instant, direction: z.enum(['out', 'in']), preview: z.string() }).optional(),
    unread: z.int().describe('Shared by the team'),
    failed: z.int().describe('Mails that did not arrive, and were neither sent again nor dismissed'),
    scheduled: z.int(),
    isBlocked: z.boolean(),
    clearedAt: instant.optional(),
  })
  .meta({ id: 'Conversation' });
export type Conversation = z.output<typeof conversation>;

/** What a member writes. */
export const draft = z.object({
  template: pathId.min(1).default('message'),
  subject: blankable(withVariables(text(300))).describe(
    'In place of the template’s, and the value of {{title}}',
  ),
  content: withVariables(prose(LIMITS.messageCharacters))
    .default('')
    .describe('The value of {{content}}. It may use the other variables'),
});
export type Draft = z.output<typeof draft>;

export const dispatch = draft.extend({
  attachmentIds,
  sendAt: blankable(z.iso.datetime({ offset: true })).describe('Now, where not given'),
  key: blankable(text(100)).describe('Of the caller’s choosing. The same key again sends nothing more'),
});

export const trayItem = mailContent
  .extend({ _id: id, reason: z.enum(TRAY_REASONS), senderName: z.string() })
  .meta({ id: 'TrayItem' });
export type TrayItem = z.output<typeof trayItem>;

/** What a reply link shows: only the mail that held it, since mail gets forwarded. */
export const replyPage = z
  .object({
    companyName: z.string(),
    branding,
    language: z.enum(LANGUAGES),
    jobTitle: z.string(),
    subject: z.string(),
    text: z.string(),
    sentAt: instant,
    replies: z.array(z.object({ text: z.string(), fileNames: z.array(z.string()), createdAt: instant })),
  })
  .meta({ id: 'ReplyPage' });
export type ReplyPage = z.output<typeof replyPage>;
