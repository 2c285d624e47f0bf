import { z } from 'zod';
import { timeZone } from '../core/fields';
import { DATE_FORMATS, LANGUAGES, THEME_MODES } from '../plain';
import { rejectThreshold, shortlistThreshold } from './company';

const channel = z.object({
  newApplicant: z.boolean(),
  interviewScheduled: z.boolean(),
  applicationStatusChange: z.boolean(),
});

const email = z.object({
  frequency: z.enum(['realtime', 'daily', 'weekly']).describe('Daily and weekly collect news in one mail'),
  digest: z.boolean().describe('Adds a summary of what is still unread, daily unless `frequency` is weekly'),
});

const theme = z.object({
  mode: z.enum(THEME_MODES),
  darkMode: z.boolean().describe('Changing it alone sets `mode` to light or dark'),
  compactView: z.boolean(),
});

const aiMatching = z.object({
  autoApproveThreshold: shortlistThreshold,
  autoRejectThreshold: rejectThreshold,
  enableAutoApprove: z.boolean(),
  enableAutoReject: z.boolean(),
});

export const regionalPreferences = z.object({
  language: z.enum(LANGUAGES),
  timezone: timeZone,
  dateFormat: z.enum(DATE_FORMATS),
});

export const preferences = z
  .object({
    notifications: z.object({ email: channel, sms: channel }),
    email,
    theme,
    aiMatching: aiMatching.describe('The company’s policy, which only an admin may change'),
    preferences: regionalPreferences,
  })
  .meta({ id: 'Preferences' });
export type Preferences = z.output<typeof preferences>;

export const preferenceChanges = z
  .object({
    notifications: z.object({ email: channel.partial(), sms: channel.partial() }).partial(),
    email: email.partial(),
    theme: theme.partial(),
    aiMatching: aiMatching.partial(),
    preferences: regionalPreferences.partial(),
  })
  .partial();
export type PreferenceChanges = z.output<typeof preferenceChanges>;
