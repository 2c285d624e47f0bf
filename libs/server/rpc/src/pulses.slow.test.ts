import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { healthCallOf, subjectOf } from '@muster/contracts';
import { Nats } from '@muster/server/runtime';
import { stackSettings } from '@muster/testing';
import { Rpc } from './rpc';

test('of two slow answers, the asker waits only for the one whose pulses go on', async () => {
  Object.assign(process.env, stackSettings());
  const nats = await Nats.connectOnce(stackSettings().NATS_URL);
  const call = { ...healthCallOf('jobs'), id: 'jobs.slowly', patient: true };
  const rpc = new Rpc(nats);
  const ask = (isAlive: boolean) => rpc.ask(call, { isAlive });

  const alive = [];
  nats.connection.subscribe(subjectOf(call), {
    callback: (_, message) => void (message.json().data.input.isAlive && alive.push(message)),
  });
  const pulses = setInterval(
    () => alive.forEach((one) => nats.connection.publish(one.json().data.pulseTo)),
    500,
  );
  try {
    // The first is asked earlier, so a mere deadline would end it first.
    const waiting = ask(true);
    await sleep(1000);
    await expect(ask(false)).rejects.toMatchObject({ code: 'UNAVAILABLE', mayHaveArrived: true });
    alive[0].respond(JSON.stringify({ response: { value: 'at last' } }));
    expect(await waiting).toBe('at last');
  } finally {
    clearInterval(pulses);
    await nats.connection.close();
  }
});
