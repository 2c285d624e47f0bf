import type { ScoringPolicy } from '@muster/contracts';
import { DEFAULT_PLAN, DEFAULT_WEIGHTS, THRESHOLDS, type PlanName } from '@muster/contracts/plain';
import { browserRegion } from '@muster/web/i18n';

// Fields are named as the API names them, so that the server's complaints find them.

export interface AccountValues {
  firstName: string;
  lastName: string;
  email: string;
  password: string;
  title: string;
}

export interface CompanyValues {
  name: string;
  domain: string;
  industry: string;
  size: string;
  timeZone: string;
  subscription: { name: PlanName };
  settings: ScoringPolicy;
}

export type SignUpValues = AccountValues & CompanyValues;

export const BLANK_ACCOUNT: AccountValues = {
  firstName: '',
  lastName: '',
  email: '',
  password: '',
  title: '',
};

export const blankCompany = (): CompanyValues => ({
  name: '',
  domain: '',
  industry: '',
  size: '',
  timeZone: browserRegion().timezone,
  subscription: { name: DEFAULT_PLAN },
  settings: {
    automatchThreshold: THRESHOLDS.shortlist.default,
    autoRejectThreshold: THRESHOLDS.reject.default,
    enableAutoApprove: true,
    enableAutoReject: true,
    criteriaWeights: DEFAULT_WEIGHTS,
  },
});
