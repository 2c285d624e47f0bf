import { PLANS, TRIAL_DAYS, type Company, type PlanName } from '@muster/contracts';
import { DAY_MS } from '@muster/time';

/** A company chooses only the plan's name. Its limits and price are ours to state. */
export function presentSubscription(plan: PlanName, startedAt: Date, now: Date): Company['subscription'] {
  const trialEnd = new Date(startedAt.getTime() + TRIAL_DAYS * DAY_MS);
  return {
    name: plan,
    ...PLANS[plan],
    status: now < trialEnd ? 'trial' : 'active',
    startDate: startedAt.toISOString(),
    endDate: trialEnd.toISOString(),
    billingCycle: 'monthly',
    autoRenew: true,
  };
}
