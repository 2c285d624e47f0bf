import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { eventually } from '../eventually';
import { NURSE_JOB, tokenOf, uniqueEmail } from '../hiring';
import { linkIn, mailsTo, replyTokenIn } from '../mail';
import { requestOf } from '../privacy';
import { stackSettings } from '../stack';
import { picture, resume } from './things';

/** What opens each public route, by the start of its path. The candidate is a new one, whom no member's call erases. */
export async function publicTokensOf({ owner, ids, invitationToken }) {
  const made = async (route, input?) => (await owner.call(route, input)).data;
  const { companyId, jobId } = ids;
  const email = uniqueEmail();
  const { _id: applicantId } = await owner.addApplicant({ _id: jobId }, { person: { email } });
  const { page, mail } = await requestOf(email, 'copy');
  await made('POST /conversations/:applicantId/messages', {
    params: { applicantId },
    body: { content: 'Hello' },
  });
  const reply = await eventually(async () => {
    const token = (await mailsTo(email)).map(replyTokenIn).find(Boolean);
    assert.ok(token);
    return token;
  });
  const offer = await made('POST /interviews/schedule/ai', { body: { applicantId } });
  const document = await made('POST /applicants/:id/documents', {
    params: { id: applicantId },
    document: resume,
  });
  const logo = await made('PUT /companies/:companyId/logo', {
    params: { companyId },
    logo: new File([picture], 'logo.png'),
  });
  const forBoard = (purpose) =>
    companyId +
    createHmac('sha256', stackSettings().TOKEN_SECRET)
      .update(`token:boards:${purpose}:${companyId}`)
      .digest('hex')
      .slice(0, 32);
  const after = (folder, answer) => new RegExp(`/${folder}/([^"?/]+)`).exec(JSON.stringify(answer))?.[1];
  return {
    '/applications/': page,
    '/auth/invitation/': { token: invitationToken },
    '/careers/': { slug: (await owner.call('GET /careers-site')).data.slug },
    '/files/': { signature: after('files', document) },
    '/images/': { name: after('images', logo) },
    '/indeed/applications/': { token: forBoard('indeed') },
    '/interviews/feeds/': { token: after('feeds', await made('POST /interviews/me/feed')) },
    '/interviews/slots/': { token: tokenOf(offer.schedulingLink) },
    '/job-feeds/': { token: forBoard('feeds'), name: 'indeed.xml' },
    '/job-previews/': { token: tokenOf((await made('POST /jobs/preview', { body: NURSE_JOB })).path) },
    '/jobtarget/webhooks/': { token: forBoard(`jobtarget:${jobId}`) },
    '/privacy-requests/': { token: tokenOf(linkIn(mail)) },
    '/replies/': { token: reply },
  };
}
