// Imports where they meet erasure, holds, retention and webhooks.
import { afterAll, expect, test } from '@jest/globals';
import { WEBHOOK_EVENTS } from '@muster/contracts';
import {
  eventually,
  importsOf,
  monthsAgo,
  newCompany,
  startWebhookReceiver,
  untilErased,
  withDatabase,
} from '@muster/testing';

let receiver;
afterAll(() => receiver?.stop());

async function importing() {
  const company = await newCompany();
  const list = async () => (await company.call('GET /applicants', { query: { sort: 'name' } })).data;
  return {
    ...company,
    ...importsOf(company),
    list,
    names: async () => (await list()).map(({ personalInfo }) => personalInfo.firstName),
  };
}

const inApplicants = (name, work) => withDatabase('muster_applicants', (db) => work(db.collection(name)));

test('someone whose details were corrected before their erasure is not imported again', async () => {
  const company = await importing();
  const { call, bringIn, list, names } = company;
  const table = 'Name,Email,Job\nAda Quill,ada@old.example,Porter\nBo Lind,,\nCy Wu,,';
  await bringIn(table);
  for (const { _id: id } of (await list()).slice(0, 2)) {
    await call('PUT /applicants/:id', {
      params: { id },
      body: { personalInfo: { email: `${id}@example.com` } },
    });
    await call('POST /applicants/:id/erase', { params: { id }, body: {} });
  }
  await untilErased(company, 2);

  expect((await bringIn(table)).counts).toMatchObject({ added: 0, known: 1, refused: 2 });
  expect(await names()).toEqual(['Cy']);
});

test('an undo leaves whoever is under a hold, until it is lifted', async () => {
  const { call, bringIn, undo, list, names } = await importing();
  const run = await bringIn('Name,Email\nAda Quill,ada@example.com\nBo Lind,bo@example.com');
  const params = { id: (await list())[0]._id };
  await call('PUT /applicants/:id/legal-hold', { params, body: { reason: 'A claim' } });
  expect((await undo(run, { includeWorkedOn: true })).undo).toMatchObject({ removed: 1, held: 1 });
  expect(await names()).toEqual(['Ada']);

  await call('DELETE /applicants/:id/legal-hold', { params });
  expect((await undo(run)).undo).toMatchObject({ removed: 2, held: 0 });
});

test('retention waits for a running import, and then goes by its original dates', async () => {
  const company = await importing();
  const [old, recent] = [30, 2].map((months) => monthsAgo(months).toISOString());
  const run = await company.bringIn(
    `Name,Email,Job,Applied
    Ada Quill,ada@example.com,Porter,${old}
    Bo Lind,bo@example.com,Porter,${old}
    Bo Lind,bo@example.com,Cook,${recent}`,
  );
  const setState = (state) =>
    inApplicants('imports', (all) => all.updateOne({ _id: run._id }, { $set: { state } }));
  /** Waits until the policy's next batch has been taken up, and makes it due again. */
  const retry = () =>
    eventually(async () => {
      const taken = { _id: company.company._id, dueAt: { $gt: new Date() } };
      expect(
        await inApplicants('privacy_policies', (all) =>
          all.updateOne(taken, { $set: { dueAt: new Date() } }),
        ),
      ).toMatchObject({ matchedCount: 1 });
    });

  await setState('importing');
  await company.call('PUT /privacy/policy', { body: { confirm: true } });
  await retry();
  await retry();
  expect(await company.names()).toEqual(['Ada', 'Bo', 'Bo']);

  await setState('done');
  await retry();
  await untilErased(company);
  expect(await company.names()).toEqual(['Bo', 'Bo']);
});

test('no webhook hears of an import, its scores or its undo', async () => {
  const { call, bringIn, settled, undo, publishJob, list } = await importing();
  const job = await publishJob();
  receiver = await startWebhookReceiver();
  await call('POST /webhooks', { body: { name: 'Payroll', url: receiver.url, events: WEBHOOK_EVENTS } });
  const resume = { basics: { name: 'Ada Quill' }, skills: [{ name: 'Wound care' }] };
  await settled(await bringIn(JSON.stringify(resume)), ({ resumesWaiting }) => resumesWaiting === 0);
  await undo(await bringIn(`Name,Job,Stage\nBo Lind,Porter,Hired\nCy Wu,${job.title},Trial shift`));
  expect(await list()).toHaveLength(1);

  // What these set off comes after anything that the import could have.
  const other = await publishJob();
  const { data: later } = await call('POST /applicants', {
    body: { personalInfo: { firstName: 'Ida' }, position: { jobId: other._id } },
  });
  await eventually(async () => expect(JSON.stringify(await receiver.until(2))).toContain(later._id));
  expect((await receiver.until(2)).filter(({ body }) => !body.includes(other._id))).toEqual([]);
});
