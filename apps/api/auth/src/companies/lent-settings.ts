import { calls, type CompanySettings, type SettingsChanges } from '@muster/contracts';
import type { Rpc } from '@muster/server/rpc';
import { ifDown } from '@muster/server/runtime';

/** The settings that other services own, and that the company's read and write through to. */
export type LentSettings = Pick<
  CompanySettings,
  'schedulingPreferences' | 'indeedIntegration' | 'premiumDistribution'
>;

/** Without those whose owner is down. */
export async function readLent(rpc: Rpc): Promise<LentSettings> {
  const orNothing = ifDown(() => undefined);
  const [schedulingPreferences, indeedIntegration, premiumDistribution] = await Promise.all([
    rpc.ask(calls.interviews.getPreferences, {}).catch(orNothing),
    rpc.ask(calls.jobs.getIndeedIntegration, {}).catch(orNothing),
    rpc.ask(calls.jobs.getPremiumDistribution, {}).catch(orNothing),
  ]);
  return { schedulingPreferences, indeedIntegration, premiumDistribution };
}

/** Only those that `changes` names. */
export async function readLentBefore(rpc: Rpc, changes: SettingsChanges = {}): Promise<LentSettings> {
  return {
    schedulingPreferences:
      changes.schedulingPreferences && (await rpc.ask(calls.interviews.getPreferences, {})),
    indeedIntegration: changes.indeedIntegration && (await rpc.ask(calls.jobs.getIndeedIntegration, {})),
    premiumDistribution:
      changes.premiumDistribution && (await rpc.ask(calls.jobs.getPremiumDistribution, {})),
  };
}

export async function saveLent(
  rpc: Rpc,
  {
    schedulingPreferences: scheduling,
    indeedIntegration: indeed,
    premiumDistribution: premium,
  }: SettingsChanges = {},
): Promise<LentSettings> {
  return {
    schedulingPreferences: scheduling && (await rpc.ask(calls.interviews.savePreferences, scheduling)),
    indeedIntegration: indeed && (await rpc.ask(calls.jobs.saveIndeedIntegration, indeed)),
    premiumDistribution: premium && (await rpc.ask(calls.jobs.savePremiumDistribution, premium)),
  };
}
