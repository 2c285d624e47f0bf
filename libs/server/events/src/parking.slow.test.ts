import { expect, test } from '@jest/globals';
import { eventSubject } from '@muster/contracts';
import {
  connectToNats,
  eventually,
  kill,
  moveEvent,
  newCompany,
  untilHealthy,
  withDatabase,
} from '@muster/testing';

test('an event that keeps failing is parked, holds up no other, and is replayed at the next start', async () => {
  const { call, publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  const fromANewerRelease = moveEvent(job, 'hired', 99);
  const sound = () => moveEvent(job, 'offer');
  const nats = await connectToNats();
  // At once, so that they share a batch.
  await Promise.all(
    [sound(), sound(), fromANewerRelease, sound()].map((event) =>
      nats.request(eventSubject(event.type), JSON.stringify(event)),
    ),
  );
  await nats.close();

  const expectCounts = (byStatus) =>
    eventually(async () =>
      expect((await call('GET /applicants/counts')).data.byStatus).toMatchObject(byStatus),
    );
  await addApplicant(job);
  await expectCounts({ shortlisted: 1, hired: 0, offer: 3 });

  await withDatabase('muster_applicants', async (database) => {
    const parked = database.collection('parked_events');
    const ours = { 'event.id': fromANewerRelease.id };
    await eventually(async () => expect(await parked.countDocuments(ours)).toBe(1));

    // As if the release that understands it had been installed.
    await parked.updateOne(ours, { $set: { 'event.schemaVersion': 1 } });
    await kill('applicants');
    await untilHealthy();
    await expectCounts({ shortlisted: 1, hired: 1 });
    await eventually(async () => expect(await parked.countDocuments(ours)).toBe(0));
  });
});
