import { healthCallOf, SERVICES } from '@muster/contracts';
import { STREAM } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Nats } from '@muster/server/runtime';
import { jetstreamManager, type JetStreamManager } from '@nats-io/jetstream';
import { parkedIn } from '../operating/parked';
import { connectionFault } from './connection-faults';
import { fault, ok, warning, type Verdict } from './finding';

/** More than a busy moment explains. */
const LONG_BACKLOG = 1000;

export interface Survey {
  /** Some Muster has used this NATS. */
  hasRun: boolean;
  answering: string[];
  parked: number;
  backlog: number;
}

async function longestBacklog(manager: JetStreamManager): Promise<number> {
  let longest = 0;
  for await (const { num_pending } of manager.consumers.list(STREAM))
    longest = Math.max(longest, num_pending);
  return longest;
}

/** Gives nothing if NATS cannot be reached, which has a finding of its own. */
export async function surveyServices(url: string): Promise<Survey | undefined> {
  const nats = await Nats.connectOnce(url).catch(() => undefined);
  if (!nats) return undefined;
  const rpc = new Rpc(nats);
  const health = await Promise.allSettled(SERVICES.map((service) => rpc.ask(healthCallOf(service), {})));
  const answering = SERVICES.filter((_, index) => health[index]?.status === 'fulfilled');
  const parked = await Promise.all(answering.map((service) => parkedIn(service, rpc).catch(() => [])));
  const backlog = await jetstreamManager(nats.connection)
    .then(longestBacklog)
    .catch(() => undefined);
  await nats.connection.close();
  return { hasRun: backlog !== undefined, answering, parked: parked.flat().length, backlog: backlog ?? 0 };
}

/** `logOf` says where a process's log is. */
export function judgeServices(
  { answering, parked, backlog }: Survey,
  logOf: (name: string) => string,
): Verdict[] {
  const silent = SERVICES.filter((service) => !answering.includes(service));
  return [
    silent.length === 0 && ok(`${answering.join(', ')} answer`),
    ...silent.map((service) =>
      fault(
        `${service} does not answer, or cannot reach MongoDB`,
        `Mend any fault above, then read ${logOf(service)}.`,
      ),
    ),
    parked > 0 &&
      warning(
        `Parked events: ${parked}`,
        '"muster parked" says why, and "muster parked replay" tries them again.',
      ),
    backlog > LONG_BACKLOG &&
      warning(
        `A consumer is ${backlog} events behind`,
        "That passes after an import. If it grows, read the services' logs.",
      ),
  ].filter((verdict) => verdict !== false);
}

export async function checkGateway(url: string, setting: string, log: string): Promise<Verdict> {
  try {
    const response = await fetch(`${url}/api/health`, { signal: AbortSignal.timeout(15_000) });
    const body = await response.text();
    if (response.ok && body.includes('"status":"ok"')) return ok(`Ready at ${new URL(url).origin}`);
    const unready = /"(Not ready: [\w, ]+)"/.exec(body)?.[1];
    return unready
      ? fault(unready, `Mend any fault above, then read ${log}.`)
      : fault(
          `${new URL(url).origin} answers ${response.status}, and not as Muster`,
          `Check ${setting}, and any proxy in front.`,
        );
  } catch (error) {
    return connectionFault(setting, url, error);
  }
}
