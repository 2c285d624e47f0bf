import { z } from 'zod';
import { internalCall } from '../core/endpoint';
import { id, instant } from '../core/fields';
import { heldMessage } from '../privacy/records';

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
  patient: true,
});

/** The next few of an applicant’s messages, or of the tray’s mail from some addresses. None at the end. */
export const messagesHeld = internalCall({
  id: 'notifications.messagesHeld',
  input: z.object({
    of: z.union([z.object({ applicantId: id }), z.object({ addresses: z.array(z.string()) })]),
    after: z.string(),
  }),
  output: z.array(heldMessage),
  patient: true,
});

const oldMail = z.object({
  before: instant,
  spared: z.object({ applicantIds: z.array(id), addresses: z.array(z.string()) }),
});

export const countOldMail = internalCall({
  id: 'notifications.countOldMail',
  input: oldMail,
  output: z.int(),
  patient: true,
});

/** Erases one batch, and says whether there was any. */
export const eraseOldMail = internalCall({
  id: 'notifications.eraseOldMail',
  input: oldMail,
  output: z.boolean(),
  patient: true,
});
