import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, type ApplicantRow } from '@muster/contracts';
import type { Client } from '@muster/contracts/client';
import type { Exchange } from './data/conversations';
import { latestMail } from './test-inbox';

const POLL_MS = 200;
const MAIL_PATIENCE_MS = 20_000;

async function replyToken(testInboxUrl: string, query: string): Promise<string | undefined> {
  for (const deadline = Date.now() + MAIL_PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const [, token] = /\/reply\/(\S+)/.exec(await latestMail(testInboxUrl, query)) ?? [];
    if (token) return token;
  }
  return undefined;
}

/** The recruiter writes, and the candidate answers through the link in the test inbox. Turns already taken are skipped. */
export async function converse(
  recruiter: Client,
  candidate: Client,
  { _id: applicantId, personalInfo }: ApplicantRow,
  { subject, turns }: Exchange,
): Promise<void> {
  const { testInboxUrl } = (await candidate('GET /notifications/reach')).data;
  // The demo's people have no mailboxes.
  if (!testInboxUrl) return;
  const params = { applicantId };
  const [{ data: conversation }, { data: messages }] = await Promise.all([
    recruiter('GET /conversations/:applicantId', { params }),
    recruiter('GET /conversations/:applicantId/messages', {
      params,
      query: { cleared: true, limit: LIMITS.maxPageSize },
    }),
  ]);
  if (conversation.isBlocked) return;
  const taken = messages.filter(({ origin }) => origin === 'member' || origin === 'link').length;

  for (const [turn, text] of [...turns.entries()].slice(taken)) {
    if (turn % 2 === 0) {
      await recruiter('PUT /conversations/:applicantId', { params, body: { isRead: true } });
      await recruiter('POST /conversations/:applicantId/messages', {
        params,
        body: { subject: turn === 0 ? subject : undefined, content: text },
      });
      continue;
    }
    const answered = turn === 1 ? subject : `Re: ${subject}`;
    const token = await replyToken(testInboxUrl, `to:"${personalInfo.email}" subject:"${answered}"`);
    if (!token) return;
    await candidate('POST /replies/:token', { params: { token }, body: { text } });
  }
}
