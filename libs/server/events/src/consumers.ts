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
} from '@muster/server/runtime';
import { AckPolicy, jetstream, type ConsumerMessages, type JsMsg } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Inbox } from './inbox';
import { subscriptions, type Subscriber } from './on';
import { Parking } from './parking';
import { durableNameOf, ensureStream, STREAM } from './stream';

/** How soon the events that a dead process held go to another. */
const ACK_WAIT_MS = 10_000;
const DELIVERIES_BEFORE_PARKING = 6;
const LONGEST_RETRY_DELAY_MS = 15_000;
const REPLAY_INTERVAL_MS = 15 * 60_000;

function readEnvelope(message: JsMsg): EventEnvelope | undefined {
  try {
    return eventEnvelope.parse(message.json());
  } catch {
    return undefined;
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
    const messages = await consumer.consume({ max_messages: 20, abort_on_missing_resource: true });
    this.open.add(messages);
    if (this.stopping) messages.stop();
    try {
      for await (const message of messages) await this.handle(subscriber, message);
    } finally {
      this.open.delete(messages);
      messages.stop();
    }
  }

  private async handle(subscriber: Subscriber, message: JsMsg): Promise<void> {
    const event = readEnvelope(message);
    if (!event) {
      log.error({ sequence: message.seq }, 'A message in the event stream is not an event');
      return message.term();
    }
    try {
      await this.inbox.deliver(subscriber, event);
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
