import assert from 'node:assert/strict';
import { strFromU8, unzipSync } from 'fflate';
import { eventually } from './eventually';
import { clientWith, tokenOf } from './hiring';
import { linkIn, mailsTo, mailTo } from './mail';
import { withDatabase } from './stack';

export const monthsAgo = (months: number) => new Date(Date.now() - months * 30.5 * 86_400_000);

/** As if all that an applicant did had been that long ago. */
export const age = ({ _id, candidateId }, months: number) =>
  withDatabase('muster_applicants', async (database) => {
    const at = monthsAgo(months);
    const times = { createdAt: at, submittedAt: at, stageSince: at, 'consent.at': at };
    await database.collection('applicants').updateOne({ _id }, { $set: times });
    await database.collection('candidates').updateOne({ _id: candidateId }, { $set: { lastAppliedAt: at } });
  });

/** The company's erasures, once there are so many and every service has confirmed them. */
export const untilErased = ({ call }, count = 1) =>
  eventually(async () => {
    const { data } = await call('GET /privacy/erasures');
    assert.equal(data.filter(({ completedAt }) => completedAt).length, count);
    return data;
  });

/** Asks on the page that the receipt links to, and gives what the link in the mail that follows opens. */
export async function requestOf(email: string, kind: 'copy' | 'erasure') {
  const call = clientWith();
  const page = await eventually(async () => {
    const token = /\/application\/(\w+)/.exec((await mailsTo(email)).map(({ Text }) => Text).join())?.[1];
    assert.ok(token);
    return { token };
  });
  await call('POST /applications/:token/privacy-requests', { params: page, body: { kind } });
  const mail = await mailTo(email, kind === 'copy' ? /Confirm .* a copy/ : /Confirm .* erase/);
  const params = { token: tokenOf(linkIn(mail)) };
  return {
    page,
    mail,
    view: async () => (await call('GET /privacy-requests/:token', { params })).data,
    confirm: async () => (await call('POST /privacy-requests/:token/confirm', { params })).data,
  };
}

export async function openCopy({ url }) {
  const files = unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));
  return { files, page: strFromU8(files['index.html']), data: JSON.parse(strFromU8(files['data.json'])) };
}
