// A request may rightly take long, so its deadline is long. To tell a slow service from one that is dead, frozen or
// cut off, the replica that holds a request sends a pulse every second, and the asker gives up when they stop.
import type { Nats } from '@muster/server/runtime';
import { createInbox } from '@nats-io/transport-node';

export const PULSE_MS = 1000;
/** Counted in ticks, not in time, so that an asker who was itself held up blames nobody. */
const SILENT_TICKS = 6;

/** The subjects on which this process's askers listen, one for each request that it is working on. */
export const awaitedRequests = new Set<string>();

interface Watched {
  silentTicks: number;
  giveUp(): void;
}

export class PulseWatch {
  private readonly watched = new Map<string, Watched>();
  private readonly inbox = createInbox();
  private count = 0;

  constructor(private readonly nats: Nats) {}

  /** Gives the request's own outcome, or throws if its pulses stop first. */
  watch<T>(send: (pulseTo: string) => Promise<T>): Promise<T> {
    if (this.count === 0) this.listen();
    const subject = `${this.inbox}.${++this.count}`;
    return new Promise<T>((resolve, reject) => {
      this.watched.set(subject, { silentTicks: 0, giveUp: () => reject(new Error('Its pulses stopped')) });
      send(subject).then(resolve, reject);
    }).finally(() => this.watched.delete(subject));
  }

  private listen(): void {
    const { connection } = this.nats;
    connection.subscribe(`${this.inbox}.*`, {
      callback: (error, message) => {
        const request = error ? undefined : this.watched.get(message.subject);
        if (request) request.silentTicks = 0;
      },
    });
    const ticks = setInterval(() => {
      for (const request of this.watched.values())
        if (++request.silentTicks >= SILENT_TICKS) request.giveUp();
    }, PULSE_MS).unref();
    void connection.closed().then(() => clearInterval(ticks));
  }
}
