import { z } from 'zod';
import { internalCall } from '../core/endpoint';
import { id } from '../core/fields';

/**
 * Queues a template for an applicant, once for each `occasion`. The template `rejection` goes once for each
 * rejection, whoever asks. Refuses with `TEMPLATE_NOT_FOUND`, `APPLICANT_NOT_FOUND` or `NO_EMAIL_ADDRESS`.
 */
export const sendTemplate = internalCall({
  id: 'notifications.sendTemplate',
  input: z.object({ applicantId: id, template: z.string(), occasion: z.string() }),
  output: z.object({ messageId: id, isRepeat: z.boolean().describe('Another occasion has already sent it') }),
});

export const templateKeys = internalCall({
  id: 'notifications.templateKeys',
  input: z.object({}),
  output: z.array(z.string()),
});

/** Those of the applicants who have a conversation. */
export const inTouch = internalCall({
  id: 'notifications.inTouch',
  input: z.object({ applicantIds: z.array(id) }),
  output: z.array(id),
});
