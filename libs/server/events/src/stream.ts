import { EVENT_SUBJECTS } from '@muster/contracts';
import { DAY_SECONDS } from '@muster/time';
import { jetstreamManager, StorageType, type ConsumerInfo, type JetStreamManager } from '@nats-io/jetstream';
import { nanos, type NatsConnection } from '@nats-io/transport-node';

export const STREAM = 'EVENTS';

export const durableNameOf = (service: string, consumer: string): string => `${service}_${consumer}`;

/** How long a consumer may be away without missing anything. */
export const RETENTION_SECONDS = 30 * DAY_SECONDS;

/** Safe to repeat. Callers repeat it after a failure, so a NATS server that lost its data is set up again. */
export async function ensureStream(connection: NatsConnection): Promise<JetStreamManager> {
  const manager = await jetstreamManager(connection);
  // An existing stream is left alone: its operator may have raised the number of replicas.
  await manager.streams.info(STREAM).catch(() =>
    manager.streams.add({
      name: STREAM,
      subjects: [EVENT_SUBJECTS],
      storage: StorageType.File,
      max_age: nanos(RETENTION_SECONDS * 1000),
    }),
  );
  return manager;
}

export async function consumersOf(connection: NatsConnection): Promise<ConsumerInfo[]> {
  const all: ConsumerInfo[] = [];
  for await (const one of (await jetstreamManager(connection, { timeout: 3000 })).consumers.list(STREAM))
    all.push(one);
  return all;
}
