import { setTimeout as sleep } from 'node:timers/promises';
import { calls, healthCallOf, rebuildSteps, SERVICES, type RebuildStep } from '@muster/contracts';
import type { Rpc } from '@muster/server/rpc';
import { asCompany, ifDown, Refusal } from '@muster/server/runtime';
import { report, UserError } from '../../bin/lib/terminal.js';
import { readOptions } from '../system/arguments';
import { causeOf, SEE_DOCTOR, withServices } from './services';

const COMPANIES_A_PAGE = 1000;
const PAUSE_MS = 50;
/** Outlasts a service's restart, and the retries after which a failing event is parked. */
const PATIENCE_MS = 60_000;
const REPORT_EVERY_MS = 10_000;

async function allCompanies(rpc: Rpc): Promise<string[]> {
  const ids: string[] = [];
  for (;;) {
    const page = await rpc.ask(calls.auth.companyIds, { after: ids.at(-1) ?? '', limit: COMPANIES_A_PAGE });
    ids.push(...page);
    if (page.length < COMPANIES_A_PAGE) return ids;
  }
}

/** For the current company. Gives what each batch has mended. */
async function* batchesOf(step: RebuildStep, rpc: Rpc): AsyncGenerator<number> {
  let advancedAt = Date.now();
  for (let after: string | null = ''; after !== null;) {
    const place: string = after;
    const isLastTry = Date.now() - advancedAt > PATIENCE_MS;
    const asking = rpc.ask(step, { after: place });
    const { mended, next } = await (isLastTry
      ? asking
      : asking.catch(ifDown(() => ({ mended: 0, next: place }))));
    yield mended;
    if (next !== place) advancedAt = Date.now();
    else if (isLastTry) throw new Refusal('UNAVAILABLE', { message: 'Its events have not stopped coming' });
    else await sleep(PAUSE_MS);
    after = next;
  }
}

/** Says whether it finished for every company. One company's fault does not keep the others from being mended. */
async function runStep(step: RebuildStep, companyIds: string[], rpc: Rpc): Promise<boolean> {
  let [mended, batches, done, isWhole] = [0, 0, 0, true];
  const progress = setInterval(
    () => report(`  ${step.title}: company ${done + 1} of ${companyIds.length}, ${batches} batches so far`),
    REPORT_EVERY_MS,
  ).unref();
  for (const companyId of companyIds) {
    await asCompany(companyId, async () => {
      for await (const count of batchesOf(step, rpc)) [mended, batches] = [mended + count, batches + 1];
    }).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.message.includes('not answering')) throw error;
      report(`  ${step.title} did not finish for company ${companyId}: ${causeOf(error)}`);
      isWhole = false;
    });
    done += 1;
  }
  clearInterval(progress);
  console.log(
    `${step.title}: ${mended > 0 ? `${mended} mended` : 'nothing to mend'}${isWhole ? '' : ', unfinished'}`,
  );
  return isWhole;
}

export function runRebuild(args: string[]): Promise<number> {
  const { company } = readOptions(
    'rebuild',
    args,
    { company: { type: 'string' } },
    ([stray]) => stray !== undefined && `"muster rebuild" does not take "${stray}"`,
  ).values;
  return withServices(async (rpc) => {
    const companyIds = (await allCompanies(rpc)).filter((id) => company === undefined || id === company);
    if (company !== undefined && companyIds.length === 0)
      throw new UserError(`No company has the id "${company}".`);
    await Promise.all(SERVICES.map((service) => rpc.ask(healthCallOf(service), {})));

    let isWhole = true;
    for (const step of Object.values(rebuildSteps))
      isWhole = (await runStep(step, companyIds, rpc)) && isWhole;
    if (!isWhole) throw new UserError(`Some steps did not finish, so run this again. ${SEE_DOCTOR}`);
    console.log(
      `\nChecked ${companyIds.length} ${companyIds.length === 1 ? 'company' : 'companies'} to the end.`,
    );
    return 0;
  });
}
