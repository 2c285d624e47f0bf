import { eventEnvelope, eventSubject, type EventEnvelope } from '@muster/contracts';
import {
  backoffMs,
  Duties,
  isOutage,
  log,
  Loop,
  MarkedMethods,
  Nats,
  PROCESS_NAME,
  restAfter,
} from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { AckPolicy, jetstream, type ConsumerMessages, type JsMsg } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { inBatches } from './batches';
import { Inbox } from './inbox';
import { subscriptions, type Subscriber } from './on';
import { Parking } from './parking';
import { durableNameOf, ensureStream, STREAM } from './stream';

/** How soon the events that a dead process held go to another. */
const ACK_WAIT_MS = 10_000;
const BATCH_SIZE = 20;
const LONGEST_REST_MS = 500;
const DELIVERIES_BEFORE_PARKING = 6;
const LONGEST_RETRY_DELAY_MS = 15_000;
const REPLAY_INTERVAL_MS = 15 * MINUTE_MS;

interface Delivery {
  message: JsMsg;
  event: EventEnvelope;
}

function deliveryOf(message: JsMsg): Delivery[] {
  try {
    return [{ message, event: eventEnvelope.parse(message.json()) }];
  } catch {
    log.error({ sequence: message.seq }, 'A message in the event stream is not an event');
    message.term();
    return [];
  }
}

/** Keeps a durable JetStream consumer running for each `@On` method. Replicas of a service share it. */
@Injectable()
export class Consumers implements OnApplicationBootstrap, OnModuleDestroy {
  private loops: Loop[] = [];
  private readonly open = new Set<ConsumerMessages>();
  private stopping = false;

  constructor(
    @Inject(PROCESS_NAME) private readonly service: string,
    private readonly methods: MarkedMethods,
    private readonly nats: Nats,
    private readonly inbox: Inbox,
    private readonly parking: Parking,
    private readonly duties: Duties,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.duties.serves) return;
    const subscribers: Subscriber[] = this.methods.find(subscriptions);
    this.loops = subscribers.flatMap((subscriber) => [
      new Loop(`Consumer ${subscriber.mark.name}`, 1000, () => this.consume(subscriber)),
      new Loop('Replaying parked events', REPLAY_INTERVAL_MS, () => this.parking.replayAll(subscriber)),
    ]);
    for (const loop of this.loops) loop.start();
    // A pull that was waiting when the server went away is never answered, so pull afresh.
    this.nats.onReconnect(() => this.stopPulling());
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    this.stopPulling();
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private stopPulling(): void {
    for (const messages of this.open) messages.stop();
  }

  private async consume(subscriber: Subscriber): Promise<void> {
    const durableName = durableNameOf(this.service, subscriber.mark.name);
    const manager = await ensureStream(this.nats.connection);
    await manager.consumers.add(STREAM, {
      durable_name: durableName,
      filter_subject: eventSubject(subscriber.mark.declaration.type),
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(ACK_WAIT_MS),
    });
    const consumer = await jetstream(this.nats.connection).consumers.get(STREAM, durableName);
    const messages = await consumer.consume({ max_messages: BATCH_SIZE, abort_on_missing_resource: true });
    this.open.add(messages);
    if (this.stopping) messages.stop();
    try {
      for await (const batch of inBatches(messages, BATCH_SIZE)) {
        const startedAt = performance.now();
        await this.handleAll(subscriber, batch.flatMap(deliveryOf));
        if (batch.length < BATCH_SIZE / 2 && !this.stopping) await restAfter(startedAt, LONGEST_REST_MS);
      }
    } finally {
      this.open.delete(messages);
      messages.stop();
    }
  }

  /** Together while that works, and else each alone, so that only the one at fault is held back. */
  private async handleAll(subscriber: Subscriber, deliveries: Delivery[]): Promise<void> {
    while (deliveries.length > 1) {
      const count = await this.inbox
        .deliver(
          subscriber,
          deliveries.map(({ event }) => event),
        )
        .catch((error: unknown) => {
          log.warn(
            { err: error, consumer: subscriber.mark.name },
            'A batch failed, so its events are handled singly',
          );
          return 0;
        });
      if (count === 0) break;
      for (const { message } of deliveries.splice(0, count)) message.ack();
    }
    for (const delivery of deliveries) await this.handle(subscriber, delivery);
  }

  private async handle(subscriber: Subscriber, { message, event }: Delivery): Promise<void> {
    try {
      await this.inbox.deliver(subscriber, [event]);
      message.ack();
    } catch (error) {
      const { deliveryCount } = message.info;
      const details = {
        err: error,
        consumer: subscriber.mark.name,
        eventId: event.id,
        requestId: event.requestId,
      };
      // An outage is waited out, however long it lasts; only a fault in the handler parks an event.
      if (isOutage(error) || deliveryCount < DELIVERIES_BEFORE_PARKING) {
        log.warn(details, 'An event failed and will be delivered again');
        return message.nak(backoffMs(deliveryCount, LONGEST_RETRY_DELAY_MS));
      }
      await this.parking.park(subscriber, event, error);
      log.error(details, 'An event keeps failing and was parked');
      message.ack();
    }
  }
}
