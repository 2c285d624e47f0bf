import { Rpc } from '@muster/server/rpc';
import { Nats, Refusal } from '@muster/server/runtime';
import { UserError } from '../../bin/lib/terminal.js';
import { connectionFault } from '../doctor/connection-faults';
import { instanceSettings } from '../settings/of-instance';

export const SEE_DOCTOR = '"muster doctor" checks the services, and their logs say more.';

/** A refusal's message, without the advice that it gives to a browser's user. */
export const causeOf = ({ message }: Refusal): string => message.replace(/\. Please.*/, '');

/** Lets a command ask the services over NATS, wherever they run. */
export async function withServices<T>(work: (rpc: Rpc) => Promise<T>): Promise<T> {
  const { NATS_URL } = instanceSettings('NATS_URL');
  const nats = await Nats.connectOnce(NATS_URL).catch((error: unknown) => {
    const { text, remedy } = connectionFault('NATS_URL', NATS_URL, error);
    throw new UserError(`NATS: ${text}\n${remedy}`);
  });
  try {
    return await work(new Rpc(nats));
  } catch (error) {
    throw error instanceof Refusal ? new UserError(`${causeOf(error)}. ${SEE_DOCTOR}`) : error;
  } finally {
    await nats.connection.close();
  }
}
