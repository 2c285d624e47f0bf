import { setTimeout as sleep } from 'node:timers/promises';
import { breakOutbox } from './break-outbox';
import type { Evidence } from './checks/evidence';
import { foundCompany } from './clients/company';
import { keepBusy } from './clients/traffic';
import { strike, type Struck } from './faults';
import { observe } from './observing';
import { nameOf, type Fault } from './plan';
import { untilSettled } from './settling';
import { onStage, type Stage } from './stage';

export interface Run {
  dataFolder: string;
  faults: Fault[];
  breaksOutbox?: boolean;
  signal: AbortSignal;
  tell(progress: string): void;
}

/** So that the first fault meets work of every kind. */
const WARM_UP_MS = 4000;
/** For the clients that are still trying again when the last fault is over. */
const LAST_TRIES_MS = 60_000;

async function strikeAll(stage: Stage, { faults, breaksOutbox, signal, tell }: Run): Promise<Struck[]> {
  await sleep(WARM_UP_MS, undefined, { signal });
  if (breaksOutbox) tell(`Took ${await breakOutbox(stage, signal)} events out of the outbox`);
  const struck: Struck[] = [];
  for (const fault of faults) {
    const happened = await strike(fault, stage, signal);
    const seconds = ((happened.until - happened.from) / 1000).toFixed(1);
    tell(`${struck.push(happened)}/${faults.length} ${nameOf(fault)}: healthy after ${seconds} s`);
    await sleep(fault.restMs, undefined, { signal });
  }
  return struck;
}

/** Starts a Muster, strikes it while its clients work, lets it settle, and gives all that the checker needs. */
export function runChaos(run: Run): Promise<Evidence> {
  run.tell('Starting Muster');
  return onStage(run.dataFolder, async (stage) => {
    const [ended, abandoned] = [new AbortController(), new AbortController()];
    const company = await foundCompany(stage, abandoned.signal);
    try {
      const striking = strikeAll(stage, run).finally(() => {
        ended.abort();
        setTimeout(() => abandoned.abort(), LAST_TRIES_MS).unref();
      });
      const [struck] = await Promise.all([striking, keepBusy(company, ended.signal)]);
      run.tell('Waiting for the work that is still owed');
      const backlog = await untilSettled(stage, run.signal);
      run.tell('Checking');
      return {
        ledger: company.ledger,
        struck,
        observed: await observe(stage, company.recruiter.call, backlog),
      };
    } finally {
      ended.abort();
      abandoned.abort();
    }
  });
}
