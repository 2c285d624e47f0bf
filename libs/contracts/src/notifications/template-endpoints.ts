import { z } from 'zod';
import { recruiters, wholeHiringTeam } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, pathId } from '../core/fields';
import { LANGUAGES } from '../plain';
import { renderedMail, template, templateKey, templateWording } from './templates';

const language = blankable(z.enum(LANGUAGES));

const trial = templateWording.extend({ language: language.describe('The reader’s, where not given') });

export const list = endpoint({
  id: 'notifications.listTemplates',
  method: 'GET',
  path: '/settings/emailTemplates',
  summary: 'Every template by its name, built-in ones too, as it is sent in one language',
  access: wholeHiringTeam,
  query: z.object({ language: language.describe('The reader’s, where not given') }),
  bare: true,
  output: z.record(z.string(), template),
});

export const save = endpoint({
  id: 'notifications.saveTemplate',
  method: 'POST',
  path: '/settings/emailTemplates',
  summary: 'Create a template, or replace its wording',
  access: recruiters,
  body: z.object({
    key: templateKey,
    ...templateWording.shape,
    language: language.describe('Without it, this wording replaces those of all languages'),
  }),
  output: z.object({ message: z.string(), data: template }),
});

export const remove = endpoint({
  id: 'notifications.removeTemplate',
  method: 'DELETE',
  path: '/settings/emailTemplates/:key',
  summary: 'Delete a template. A built-in one goes back to its default',
  access: recruiters,
  params: z.object({ key: pathId }),
  query: z.object({ language: language.describe('Only this language’s wording') }),
  output: acknowledgement,
});

export const preview = endpoint({
  id: 'notifications.previewTemplate',
  method: 'POST',
  path: '/settings/emailTemplates/preview',
  summary: 'A wording as it would be sent, with the caller standing in for the applicant',
  access: wholeHiringTeam,
  body: trial,
  output: data(renderedMail),
});

export const sendTest = endpoint({
  id: 'notifications.sendTestMail',
  method: 'POST',
  path: '/settings/emailTemplates/test',
  summary: 'Send that preview to the caller, and wait for the mail server’s answer',
  access: recruiters,
  rateLimit: { counter: 'test-mails', requests: 30, perMinutes: 60 },
  body: trial,
  output: data(z.object({ to: z.string() })),
});
