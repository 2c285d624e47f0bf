import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { natsOptions, settings } from '@muster/server/runtime';
import type { NatsConnection, Subscription } from '@nats-io/transport-node';
import { ServerNats } from '@nestjs/microservices';

/** Of the time to stop. The rest is for events and tasks. */
const SHARE = { requests: 0.6, confirmation: 0.15 };

const timeFor = (part: keyof typeof SHARE): number => settings().STOP_SECONDS * 1000 * SHARE[part];

/** A busy NATS may take seconds to confirm, and one that is down never does. */
const confirmation = (answers: (Promise<void> | undefined)[]): Promise<unknown> =>
  Promise.race([Promise.allSettled(answers), sleep(timeFor('confirmation'))]);

/** Nest's server unsubscribes at once when it closes, and so drops the requests that NATS has already sent it. */
export class DrainingServer extends ServerNats {
  private readonly open: Subscription[] = [];
  private connection?: NatsConnection;

  /** The queue group gives each request to one replica. */
  constructor(queue: string) {
    super({ ...natsOptions(), queue, gracefulShutdown: true, gracePeriod: timeFor('requests') });
  }

  override bindEvents(client: NatsConnection): void {
    this.connection = client;
    const subscribe: NatsConnection['subscribe'] = (subject, options) => {
      const subscription = client.subscribe(subject, options);
      this.open.push(subscription);
      return subscription;
    };
    super.bindEvents({ subscribe });
  }

  override async close(): Promise<void> {
    await confirmation(this.open.splice(0).map((subscription) => subscription.drain()));
    // Nest counts a request as in flight only once it has decoded it.
    await nextTurn();
    await super.close();
  }

  /** The socket is destroyed next, with any answer that NATS has not yet read. */
  protected override async waitForHandlersInFlight(gracePeriod?: number): Promise<void> {
    await super.waitForHandlersInFlight(gracePeriod);
    await confirmation([this.connection?.flush()]);
  }
}
