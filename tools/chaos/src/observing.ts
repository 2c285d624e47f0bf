import { createHash } from 'node:crypto';
import type { Applicant, Interview, Paged, WorkflowRun } from '@muster/contracts';
import type { Answer, Client } from '@muster/contracts/client';
import { muster } from '@muster/harness';
import pLimit from 'p-limit';
import type { Backlog } from './settling';
import type { Stage } from './stage';

export interface Mail {
  to: string;
  subject: string;
  messageId: string;
  acceptedAt: number;
}

/** What Muster and the mail server hold once all is over. */
export interface Observed {
  /** With the digest of the resume as it downloads, or none if it does not. */
  applicants: (Applicant & { sha256?: string })[];
  interviews: Interview[];
  runs: WorkflowRun[];
  counts: Answer<'GET /applicants/counts'>['data'];
  applicationsInAnalytics: number;
  mails: Mail[];
  backlog: Backlog;
  /** What `muster rebuild` printed, a line for each kind of copy or counter. */
  rebuild: { code: number | null; lines: string[] };
}

async function allRows<Row>(
  read: (query: { cursor?: string; limit: number }) => Promise<Paged<Row>>,
): Promise<Row[]> {
  const rows: Row[] = [];
  let cursor: string | undefined;
  do {
    const { data, page } = await read({ cursor, limit: 200 });
    rows.push(...data);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return rows;
}

async function digestAt(address: URL): Promise<string | undefined> {
  const response = await fetch(address);
  const content = Buffer.from(await response.arrayBuffer());
  return response.ok ? createHash('sha256').update(content).digest('hex') : undefined;
}

interface InboxPage {
  messages: { MessageID: string; Subject: string; Created: string; To: { Address: string }[] }[];
}

async function mailsAt(inboxUrl: string): Promise<Mail[]> {
  const mails: Mail[] = [];
  for (;;) {
    const response = await fetch(`${inboxUrl}/api/v1/messages?limit=1000&start=${mails.length}`);
    const { messages } = (await response.json()) as InboxPage;
    if (messages.length === 0) return mails;
    for (const { MessageID: messageId, Subject: subject, Created, To } of messages)
      mails.push({ messageId, subject, acceptedAt: Date.parse(Created), to: To[0]?.Address ?? '' });
  }
}

/** Through the API, as a recruiter sees it. */
export async function observe(stage: Stage, call: Client, backlog: Backlog): Promise<Observed> {
  const rows = await allRows((query) => call('GET /applicants', { query }));
  const applicants = await pLimit(4).map(rows, async ({ _id: id }) => {
    const { data } = await call('GET /applicants/:id', { params: { id } });
    return { ...data, sha256: data.resume.url && (await digestAt(new URL(data.resume.url, stage.url))) };
  });
  const seen = {
    applicants,
    interviews: await allRows((query) => call('GET /interviews', { query: { ...query, cancelled: true } })),
    runs: await allRows((query) => call('GET /workflow-runs', { query })),
    counts: (await call('GET /applicants/counts')).data,
    applicationsInAnalytics: (await call('GET /analytics/summary')).data.current.applications.count,
    mails: await mailsAt(stage.smtp.inboxUrl),
    backlog,
  };
  // Last, because it mends what it finds.
  const { code, stdout } = await muster(['rebuild'], { MUSTER_DATA: stage.muster.settings.MUSTER_DATA });
  return { ...seen, rebuild: { code, lines: stdout.trim().split('\n') } };
}
