import { createCompany } from '@muster/web/session';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { CompanyValues } from './sign-up-values';

interface UnfinishedCompany {
  /** Of the account that it is for. */
  email?: string;
  company?: CompanyValues;
  error?: unknown;
}

/** A company that has not been created yet, kept through reloads so that `/setup` needs nothing retyped. */
export const useUnfinishedCompany = create<UnfinishedCompany>()(
  persist(() => ({}), {
    name: 'unfinishedCompany',
    partialize: ({ email, company }: UnfinishedCompany) => ({ email, company }),
  }),
);

export const keepCompany = (email: string, company: CompanyValues): void =>
  void useUnfinishedCompany.setState({ email: email.trim().toLowerCase(), company }, true);

export function forgetCompany(): void {
  useUnfinishedCompany.setState({}, true);
  useUnfinishedCompany.persist.clearStorage();
}

export async function finishCompany(company: CompanyValues): Promise<void> {
  await createCompany(company);
  forgetCompany();
}
