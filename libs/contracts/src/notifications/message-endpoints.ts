import { z } from 'zod';
import { hiringTeam, recruiters, wholeHiringTeam } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, flag, id, instant, pathId, text } from '../core/fields';
import { CONVERSATION_VIEWS, LIMITS } from '../plain';
import { attachment, conversation, dispatch, draft, message, trayItem } from './messages';
import { renderedMail } from './templates';

const conversationParams = z.object({ applicantId: pathId });
const messageParams = z.object({ messageId: pathId });
const trayParams = z.object({ itemId: pathId });

export const list = endpoint({
  id: 'notifications.listConversations',
  method: 'GET',
  path: '/conversations',
  summary: 'Conversations, the latest first',
  access: hiringTeam,
  query: pageQuery.extend({
    view: z.enum(CONVERSATION_VIEWS).default('active'),
    search: blankable(text(200)).describe(
      'The starts of words in names, jobs and messages. With it, `active` means all',
    ),
  }),
  output: paged(conversation),
});

export const count = endpoint({
  id: 'notifications.countConversations',
  method: 'GET',
  path: '/conversations/counts',
  summary: 'How many conversations need a person, and how much waits in the tray',
  access: hiringTeam,
  output: data(
    z.object({ unread: z.int(), failed: z.int(), tray: z.int().describe('0 for a hiring manager') }),
  ),
});

export const get = endpoint({
  id: 'notifications.getConversation',
  method: 'GET',
  path: '/conversations/:applicantId',
  summary: 'The conversation with an applicant, which may be empty',
  access: hiringTeam,
  params: conversationParams,
  output: data(conversation),
});

export const change = endpoint({
  id: 'notifications.changeConversation',
  method: 'PUT',
  path: '/conversations/:applicantId',
  summary: 'Mark a conversation as read or unread, or block the candidate',
  access: hiringTeam,
  params: conversationParams,
  body: z
    .object({
      isRead: z.boolean(),
      isBlocked: z
        .boolean()
        .describe('Their mail goes to the tray, their links close, and only automatic mail goes to them'),
    })
    .partial(),
  output: data(conversation),
});

export const listMessages = endpoint({
  id: 'notifications.listMessages',
  method: 'GET',
  path: '/conversations/:applicantId/messages',
  summary: 'A conversation’s messages, newest first',
  access: hiringTeam,
  params: conversationParams,
  query: pageQuery.extend({ cleared: flag.default(false).describe('Whether to include what was cleared') }),
  output: paged(message),
});

export const clear = endpoint({
  id: 'notifications.clearConversation',
  method: 'DELETE',
  path: '/conversations/:applicantId/messages',
  summary: 'Put a conversation’s messages out of sight. What has yet to be sent stays',
  access: hiringTeam,
  params: conversationParams,
  output: data(conversation),
});

export const send = endpoint({
  id: 'notifications.sendMessage',
  method: 'POST',
  path: '/conversations/:applicantId/messages',
  summary: 'Write to an applicant, now or later',
  access: hiringTeam,
  params: conversationParams,
  body: dispatch,
  status: 201,
  output: data(message),
});

export const preview = endpoint({
  id: 'notifications.previewMessage',
  method: 'POST',
  path: '/conversations/:applicantId/preview',
  summary: 'A draft as this applicant would get it',
  access: hiringTeam,
  params: conversationParams,
  body: draft,
  output: data(
    renderedMail.extend({
      missing: z.array(z.string()).describe('The variables that it uses and that have no value'),
    }),
  ),
});

export const cancel = endpoint({
  id: 'notifications.cancelMessage',
  method: 'DELETE',
  path: '/messages/:messageId',
  summary: 'Call off a mail that has not left, or dismiss one that did not arrive',
  access: hiringTeam,
  params: messageParams,
  output: data(message),
});

export const resend = endpoint({
  id: 'notifications.resendMessage',
  method: 'POST',
  path: '/messages/:messageId/resend',
  summary: 'Send a mail that failed or bounced again, to the applicant’s present address',
  access: hiringTeam,
  params: messageParams,
  output: data(message),
});

export const attach = endpoint({
  id: 'notifications.addAttachment',
  method: 'POST',
  path: '/attachments',
  summary: 'Store a file for a message. One that is not sent is removed after a day',
  access: wholeHiringTeam,
  upload: 'attachment',
  status: 201,
  output: data(attachment),
});

export const sendMailing = endpoint({
  id: 'notifications.sendMailing',
  method: 'POST',
  path: '/mailings',
  summary: 'Write to many applicants, each separately and in their own language’s template',
  access: hiringTeam,
  body: dispatch.extend({ applicantIds: z.array(pathId).min(1).max(LIMITS.bulkApplicants) }),
  status: 201,
  output: data(
    z.object({
      _id: id,
      recipients: z.int(),
      skipped: z.array(
        z.object({
          applicantId: z.string(),
          name: z.string(),
          why: z.enum(['not-found', 'no-address', 'blocked']),
        }),
      ),
    }),
  ),
});

export const cancelMailing = endpoint({
  id: 'notifications.cancelMailing',
  method: 'DELETE',
  path: '/mailings/:mailingId',
  summary: 'Call off all of a mailing that has not left',
  access: hiringTeam,
  params: z.object({ mailingId: pathId }),
  output: acknowledgement,
});

export const listTray = endpoint({
  id: 'notifications.listTray',
  method: 'GET',
  path: '/mail/tray',
  summary: 'Mail that belongs to no conversation, newest first',
  access: recruiters,
  query: pageQuery.extend({
    search: blankable(text(200)).describe('Words in the sender, the subject or the text'),
  }),
  output: paged(trayItem),
});

export const fileTrayItem = endpoint({
  id: 'notifications.fileTrayItem',
  method: 'POST',
  path: '/mail/tray/:itemId/file',
  summary: 'Put a mail from the tray into an applicant’s conversation',
  access: recruiters,
  params: trayParams,
  body: z.object({ applicantId: pathId.min(1) }),
  output: data(message),
});

export const removeTrayItem = endpoint({
  id: 'notifications.removeTrayItem',
  method: 'DELETE',
  path: '/mail/tray/:itemId',
  summary: 'Delete a mail from the tray',
  access: recruiters,
  params: trayParams,
  output: acknowledgement,
});

export const status = endpoint({
  id: 'notifications.mailStatus',
  method: 'GET',
  path: '/mail/status',
  summary: 'What holds the company’s mail back, and whether replies by mail are read',
  access: wholeHiringTeam,
  output: data(
    z.object({
      awaitsVerification: z
        .boolean()
        .describe('Mail to outsiders waits until an admin confirms their address'),
      held: z.int(),
      hourlyCap: z.int(),
      mailbox: z.object({
        state: z.enum(['not-configured', 'working', 'failing']),
        checkedAt: instant.optional(),
      }),
      jobAddress: z
        .string()
        .nullable()
        .describe('With a job’s id in place of `{jobId}`, the address that takes resumes for it'),
    }),
  ),
});
