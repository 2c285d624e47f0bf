import { Nats } from '@muster/server/runtime';
import { jetstreamManager } from '@nats-io/jetstream';
import { isAtLeast } from '../programs/program';
import { nats } from '../servers/nats';
import { placeOf } from './connection-faults';
import { fault, troublesOr, warning, type Verdict } from './finding';

const MEGABYTE = 2 ** 20;
const PAYLOAD_MEGABYTES = 8;

export async function checkNats(url: string): Promise<Verdict[]> {
  const { connection } = await Nats.connectOnce(url);
  try {
    const { version = '0', max_payload = 0 } = connection.info ?? {};
    const account = await jetstreamManager(connection, { checkAPI: false, timeout: 10_000 })
      .then((manager) => manager.getAccountInfo())
      .catch((error: unknown) => {
        if (error instanceof Error && /not ?enabled/i.test(`${error.name} ${error.message}`))
          return undefined;
        throw error;
      });
    const { storage = 0, limits } = account ?? {};
    const { oldest } = nats.program;
    return troublesOr(
      `${version} at ${placeOf(url)}, with JetStream`,
      !account &&
        fault(
          `${placeOf(url)} has no JetStream for this user`,
          "Start nats-server with -js, and enable JetStream for the user's account.",
        ),
      !isAtLeast(version, oldest) && fault(`${version} is too old`, `Upgrade it to ${oldest} or later.`),
      max_payload < PAYLOAD_MEGABYTES * MEGABYTE && {
        ...fault(
          `It takes messages of only ${Math.round(max_payload / 1024)} kB, so large answers fail`,
          `Put "max_payload: ${PAYLOAD_MEGABYTES}MB" in its configuration.`,
        ),
        mayPass: true,
      },
      limits &&
        limits.max_storage > 0 &&
        storage > 0.9 * limits.max_storage &&
        warning('The account has used nine tenths of its JetStream storage', "Raise the account's max_file."),
    );
  } finally {
    await connection.close();
  }
}
