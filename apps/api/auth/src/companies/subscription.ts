import type { Company } from '@muster/contracts';

type PlanName = Company['subscription']['name'];

const UNLIMITED = -1;
const TRIAL_DAYS = 30;

const PLANS: Record<PlanName, Pick<Company['subscription'], 'price' | 'maxApplicants' | 'maxJobs'>> = {
  Starter: { price: 49, maxApplicants: 50, maxJobs: 3 },
  Professional: { price: 99, maxApplicants: 200, maxJobs: 10 },
  Enterprise: { price: 199, maxApplicants: UNLIMITED, maxJobs: UNLIMITED },
};

/** A company chooses only the plan's name. Its limits and price are ours to state. */
export interface Subscription {
  plan: PlanName;
  startedAt: Date;
}

export function presentSubscription({ plan, startedAt }: Subscription): Company['subscription'] {
  return {
    name: plan,
    ...PLANS[plan],
    status: 'trial',
    startDate: startedAt.toISOString(),
    endDate: new Date(startedAt.getTime() + TRIAL_DAYS * 24 * 60 * 60_000).toISOString(),
    billingCycle: 'monthly',
    autoRenew: true,
  };
}
