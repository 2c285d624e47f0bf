import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { natsOptions, settings } from '@muster/server/runtime';
import type { NatsConnection, Subscription } from '@nats-io/transport-node';
import { ServerNats } from '@nestjs/microservices';

/** NATS confirms within milliseconds, unless it is down. */
const CONFIRMATION_MS = 1000;
/** Of the time to stop. The rest is for events and tasks. */
const SHARE_FOR_REQUESTS = 0.6;

/** Nest's server unsubscribes at once when it closes, and so drops the requests that NATS has already sent it. */
export class DrainingServer extends ServerNats {
  private readonly open: Subscription[] = [];

  /** The queue group gives each request to one replica. */
  constructor(queue: string) {
    const gracePeriod = settings().STOP_SECONDS * 1000 * SHARE_FOR_REQUESTS;
    super({ ...natsOptions(), queue, gracefulShutdown: true, gracePeriod });
  }

  override bindEvents(client: NatsConnection): void {
    const subscribe: NatsConnection['subscribe'] = (subject, options) => {
      const subscription = client.subscribe(subject, options);
      this.open.push(subscription);
      return subscription;
    };
    super.bindEvents({ subscribe });
  }

  override async close(): Promise<void> {
    const drained = Promise.allSettled(this.open.splice(0).map((subscription) => subscription.drain()));
    await Promise.race([drained, sleep(CONFIRMATION_MS)]);
    // Nest counts a request as in flight only once it has decoded it.
    await nextTurn();
    await super.close();
  }
}
