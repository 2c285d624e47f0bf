import { z } from 'zod';
import { assignedMembers, membersInPerson } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { id, instant, pathId } from '../core/fields';
import { APPLICANT_STATUSES, CONCERN_KINDS, LIMITS, NEWS_KINDS, SMS_PROBLEMS } from '../plain';

const entry = z.object({
  applicantId: id,
  applicantName: z.string(),
  link: z.string().describe('A path in the app'),
  startTime: instant.optional().describe('Of an interview'),
  concern: z.enum(CONCERN_KINDS).optional(),
  author: z.string().optional().describe('Of a note'),
  excerpt: z.string().optional().describe('The start of a note or a message'),
});
export type NotificationEntry = z.output<typeof entry>;

const notification = z
  .object({
    _id: id,
    kind: z.enum(NEWS_KINDS),
    count: z.int().describe('How many events it stands for'),
    entries: z.array(entry).describe('The latest of them. Empty where no applicant is concerned'),
    jobTitle: z.string().optional(),
    status: z.enum(APPLICANT_STATUSES).optional().describe('The one that they were moved to'),
    link: z.string().describe('A path in the app'),
    isRead: z.boolean(),
    at: instant,
  })
  .meta({ id: 'Notification' });
export type Notification = z.output<typeof notification>;

export const listNotifications = endpoint({
  id: 'notifications.listNotifications',
  method: 'GET',
  path: '/notifications',
  summary: 'The caller’s notifications of the last 30 days, grouped, latest first',
  access: assignedMembers,
  query: pageQuery,
  output: paged(notification),
});

export const countUnread = endpoint({
  id: 'notifications.countUnread',
  method: 'GET',
  path: '/notifications/unread',
  summary: 'How many of them are unread',
  access: assignedMembers,
  output: data(z.object({ total: z.int() })),
});

export const markRead = endpoint({
  id: 'notifications.markRead',
  method: 'POST',
  path: '/notifications/read',
  summary: 'Mark notifications as read',
  access: assignedMembers,
  body: z.object({
    ids: z
      .array(pathId)
      .max(LIMITS.maxPageSize)
      .optional()
      .describe('Without it, all. What has joined a group since its id was given stays unread'),
  }),
  output: acknowledgement,
});

const smsStatus = z
  .object({
    phone: z.string().describe('From the caller’s profile'),
    problem: z.enum(SMS_PROBLEMS).nullable().describe('What stands in the way, or stopped the last text'),
    errorCode: z.int().optional().describe('Twilio’s'),
    missingSettings: z.array(z.string()),
  })
  .meta({ id: 'SmsStatus' });
export type SmsStatus = z.output<typeof smsStatus>;

export const getSmsStatus = endpoint({
  id: 'notifications.getSmsStatus',
  method: 'GET',
  path: '/notifications/sms',
  summary: 'Whether text messages can reach the caller',
  access: membersInPerson,
  output: data(smsStatus),
});

export const sendTestSms = endpoint({
  id: 'notifications.sendTestSms',
  method: 'POST',
  path: '/notifications/sms/test',
  summary: 'Send the caller a text message. Twilio has accepted it if `problem` is null',
  access: membersInPerson,
  rateLimit: { counter: 'sms-test', requests: 10, perMinutes: 60 },
  output: data(smsStatus),
});
