import { expect, test } from '@jest/globals';
import { moveEvent, newInterviewing, withDatabase } from '@muster/testing';
import { jsonLines, muster } from '../testing/command';

const withParked = (work) =>
  withDatabase('muster_applicants', (database) => work(database.collection('parked_events')));

async function parkAHire() {
  const { call, company, job } = await newInterviewing();
  const event = moveEvent(job, 'hired', 99);
  const _id = `count-applicants:${event.id}`;
  await withParked((parked) =>
    parked.insertOne({ _id, consumer: 'count-applicants', event, parkedAt: new Date() }),
  );
  return {
    company,
    eventId: event.id,
    hires: async () => (await call('GET /applicants/counts')).data.byStatus.hired,
    makeReadable: () =>
      withParked((parked) => parked.updateOne({ _id }, { $set: { 'event.schemaVersion': 1 } })),
  };
}

const listed = async (eventId) =>
  jsonLines(await muster(['parked', '--json'])).filter((one) => one.eventId === eventId);

test('a parked event is listed with its reason, and takes effect once a replay succeeds', async () => {
  const { company, eventId, hires, makeReadable } = await parkAHire();
  const failed = await muster(['parked', 'replay', eventId]);
  expect(failed).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/Still fails: .*needs a newer release/),
  });
  expect(await listed(eventId)).toMatchObject([
    {
      service: 'applicants',
      consumer: 'count-applicants',
      companyId: company._id,
      reason: expect.stringContaining('schema version 99'),
    },
  ]);

  await makeReadable();
  expect((await muster(['parked', 'replay'])).stdout).toMatch(new RegExp(`${eventId} .*\\n  Done`));
  expect(await hires()).toBe(1);
  expect(await muster(['parked', 'replay', eventId])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No parked event has the id'),
  });
});

test('an event that was parked before a rebuild is not counted again after it', async () => {
  const { company, eventId, hires, makeReadable } = await parkAHire();
  expect((await muster(['rebuild', '--company', company._id])).code).toBe(0);
  await makeReadable();
  expect((await muster(['parked', 'replay', eventId])).code).toBe(0);
  expect(await hires()).toBe(0);
});
