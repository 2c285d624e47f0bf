import {
  listParkedOf,
  replayParkedOf,
  SERVICES,
  type ParkedEvent,
  type ServiceName,
} from '@muster/contracts';
import type { Rpc } from '@muster/server/rpc';
import { Refusal } from '@muster/server/runtime';
import { report, UserError } from '../../bin/lib/terminal.js';
import { readOptions } from '../system/arguments';
import { causeOf, SEE_DOCTOR, withServices } from './services';

type Parked = ParkedEvent & { service: ServiceName };

export async function parkedIn(service: ServiceName, rpc: Rpc): Promise<Parked[]> {
  const parked: Parked[] = [];
  for (let after: string | null = ''; after !== null;) {
    const page: { events: ParkedEvent[]; next: string | null } = await rpc.ask(listParkedOf(service), {
      after,
    });
    parked.push(...page.events.map((event) => ({ service, ...event })));
    after = page.next;
  }
  return parked;
}

/** The oldest first. A service that is down hides no other's events. */
async function allParked(rpc: Rpc): Promise<{ parked: Parked[]; isWhole: boolean }> {
  let isWhole = true;
  const lists = await Promise.all(
    SERVICES.map((service) =>
      parkedIn(service, rpc).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        report(`The events of ${service} are left out. ${causeOf(error)}. ${SEE_DOCTOR}`);
        isWhole = false;
        return [];
      }),
    ),
  );
  return { parked: lists.flat().sort((a, b) => a.eventId.localeCompare(b.eventId)), isWhole };
}

const headingOf = ({ eventId, type, service, consumer }: Parked): string =>
  `${eventId}  ${type}, for ${consumer} in ${service}`;

const accountOf = (event: Parked): string =>
  `${headingOf(event)}\n  Parked ${event.parkedAt}, company ${event.companyId ?? 'none'}, request ${event.requestId}\n  ${event.reason}`;

async function replay(parked: Parked[], rpc: Rpc, asJson: boolean): Promise<boolean> {
  let hasFailed = false;
  for (const event of parked) {
    const { service, eventId, consumer } = event;
    const { failure } = await rpc.ask(replayParkedOf(service), { eventId, consumer });
    hasFailed ||= failure !== null;
    const outcome = failure === null ? 'Done' : `Still fails: ${failure}`;
    console.log(asJson ? JSON.stringify({ ...event, failure }) : `${headingOf(event)}\n  ${outcome}`);
  }
  return !hasFailed;
}

export function runParked(args: string[]): Promise<number> {
  const { values, positionals } = readOptions('parked', args, { json: { type: 'boolean' } }, (words) => {
    const [stray] = words.slice(words[0] === 'replay' ? 2 : 0);
    return stray !== undefined && `"muster parked" does not take "${stray}"`;
  });
  const [action, id] = positionals;
  const asJson = values.json ?? false;
  return withServices(async (rpc) => {
    const { parked, isWhole } = await allParked(rpc);
    const chosen = parked.filter(({ eventId }) => id === undefined || eventId === id);
    if (id !== undefined && chosen.length === 0)
      throw new UserError(`No parked event has the id "${id}". "muster parked" lists them.`);
    if (chosen.length === 0 && isWhole && !asJson) console.log('No event is parked.');

    if (action) return (await replay(chosen, rpc, asJson)) && isWhole ? 0 : 1;
    for (const event of chosen) console.log(asJson ? JSON.stringify(event) : accountOf(event));
    return isWhole ? 0 : 1;
  });
}
