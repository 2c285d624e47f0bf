import { createHmac, randomUUID } from 'node:crypto';
import { resumeAsPdf } from '@muster/sample-resumes';
import { NURSE, uniqueEmail } from './hiring';

/** What a job of a parsed Indeed feed says about applying: `postUrl`, `questions`, `jobId` and so on. */
export const indeedApplyDataOf = (feedJob: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    [...new URLSearchParams(feedJob['indeed-apply-data'])].map(([name, value]) => [
      name.replace('indeed-apply-', ''),
      value,
    ]),
  );

/** A board's `applicant`: a nurse with a PDF and an address of her own. */
export async function deliveredApplicant(changes = {}, draft = NURSE) {
  const data = Buffer.from(await resumeAsPdf(draft)).toString('base64');
  return {
    fullName: 'Amara Okafor',
    firstName: 'Amara',
    lastName: 'Okafor',
    email: uniqueEmail(),
    phoneNumber: '+1 312 555 0142',
    resume: { file: { fileName: 'resume.pdf', contentType: 'application/pdf', data } },
    ...changes,
  };
}

/** An application as Indeed Apply sends it. `applicant` changes only the fields that it names. */
export async function indeedApplication(jobId: string, { applicant = {}, ...changes } = {}) {
  return {
    id: randomUUID().replaceAll('-', ''),
    appliedOnMillis: Date.now(),
    locale: 'en_US',
    job: { jobId },
    applicant: await deliveredApplicant(applicant),
    ...changes,
  };
}

export const indeedSignature = (body: string | Buffer, secret: string) =>
  createHmac('sha1', secret).update(body).digest('base64');

/** Posts an object as JSON, or a text as it is. With a secret it is signed as Indeed signs. */
export async function deliver(postUrl: string, application: object | string, secret?: string) {
  const body = typeof application === 'string' ? application : JSON.stringify(application);
  const response = await fetch(postUrl, {
    method: 'POST',
    body,
    headers: {
      'content-type': 'application/json; charset=UTF-8',
      ...(secret && { 'x-indeed-signature': indeedSignature(body, secret) }),
    },
  });
  return { status: response.status, body: await response.json() };
}
