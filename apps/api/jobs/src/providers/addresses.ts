// Where boards reach Muster.
import { timingSafeEqual } from 'node:crypto';
import { apiUrl, derivedToken, digestOf } from '@muster/server/runtime';

/** JobTarget's is for one job, since a hiring manager sees the addresses of their own jobs. */
type Purpose = 'feeds' | 'indeed' | `jobtarget:${string}`;

/** Names a company in an address that cannot be guessed. */
const tokenFor = (purpose: Purpose, companyId: string): string =>
  companyId + derivedToken(`boards:${purpose}:${companyId}`).slice(0, 32);

export function companyNamedBy(purpose: Purpose, token: string): string | undefined {
  const companyId = token.slice(0, 24);
  const digest = (text: string): Buffer => Buffer.from(digestOf(text));
  return timingSafeEqual(digest(token), digest(tokenFor(purpose, companyId))) ? companyId : undefined;
}

export const feedUrl = (companyId: string, board: string): string =>
  `${apiUrl()}/job-feeds/${tokenFor('feeds', companyId)}/${board}.xml`;

export const indeedDeliveryUrl = (companyId: string): string =>
  `${apiUrl()}/indeed/applications/${tokenFor('indeed', companyId)}`;

export const indeedQuestionsUrl = (jobId: string): string => `${apiUrl()}/indeed/questions/${jobId}`;

/** JobTarget is not known to sign its calls, so the address is the secret. */
export function jobTargetWebhooks(
  companyId: string,
  jobId: string,
): { questionnaire: string; delivery: string } {
  const base = `${apiUrl()}/jobtarget/webhooks/${tokenFor(`jobtarget:${jobId}`, companyId)}/${jobId}`;
  return { questionnaire: `${base}/questionnaire`, delivery: `${base}/applications` };
}
