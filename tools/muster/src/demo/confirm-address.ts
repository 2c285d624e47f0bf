import type { Client } from '@muster/contracts/client';
import { latestMail } from './test-inbox';

/** Follows the link in the test inbox, so that the demo does not open under a reminder to do so. */
export async function confirmAddress(visitor: Client, email: string): Promise<void> {
  const { testInboxUrl } = (await visitor('GET /notifications/reach')).data;
  if (!testInboxUrl) return;
  const mail = await latestMail(testInboxUrl, `to:"${email}" verify-email`);
  const [, token] = /\/verify-email\/(\w+)/.exec(mail) ?? [];
  // A link that has expired leaves only the reminder.
  if (token) await visitor('POST /auth/verify-email/:token', { params: { token } }).catch(() => undefined);
}
