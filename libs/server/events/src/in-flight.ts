import { eventEnvelope, type EventEnvelope } from '@muster/contracts';
import { jetstreamManager, type MsgRequest } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { consumersOf, ensureStream, STREAM } from './stream';

export const streamLength = async (connection: NatsConnection): Promise<number> =>
  (await (await ensureStream(connection)).streams.info(STREAM)).state.messages;

/** Notes where each consumer stands now, and gives what reads the events that some consumer had then yet to handle. */
export async function eventsInFlight(connection: NatsConnection): Promise<AsyncIterable<EventEnvelope>> {
  const { last_seq: last } = (await (await ensureStream(connection)).streams.info(STREAM)).state;
  const floors = new Map<string, number>();
  for (const { config, ack_floor, num_pending, num_ack_pending } of await consumersOf(connection)) {
    const subject = config.durable_name && config.filter_subject;
    if (subject && num_pending + num_ack_pending > 0)
      floors.set(subject, Math.min(floors.get(subject) ?? Infinity, ack_floor.stream_seq));
  }

  async function* read(): AsyncGenerator<EventEnvelope> {
    const { streams } = await jetstreamManager(connection);
    for (const [subject, floor] of floors)
      for (let seq = floor + 1; seq <= last; seq += 1) {
        // The client's types lack this form, which servers have had since 2.9.
        const message = await streams.getMessage(STREAM, { seq, next_by_subj: subject } as MsgRequest);
        if (!message || message.seq > last) break;
        seq = message.seq;
        yield eventEnvelope.parse(message.json());
      }
  }
  return read();
}
