import { create } from 'zustand';

/** Named as the API names them, so that the server's complaints find their fields. */
export interface SignUpValues {
  firstName: string;
  lastName: string;
  email: string;
  password: string;
  title: string;
  name: string;
  domain: string;
  industry: string;
  size: string;
  timeZone: string;
}

export type CompanyValues = Pick<SignUpValues, 'name' | 'domain' | 'industry' | 'size' | 'timeZone'>;

export const blankValues = (timeZone: string): SignUpValues => ({
  firstName: '',
  lastName: '',
  email: '',
  password: '',
  title: '',
  name: '',
  domain: '',
  industry: '',
  size: '',
  timeZone,
});

export const companyOf = ({ name, domain, industry, size, timeZone }: SignUpValues): CompanyValues => ({
  name,
  domain,
  industry,
  size,
  timeZone,
});

/** A company that sign-up could not create, kept so that `/setup` needs nothing retyped. */
export const useUnfinishedCompany = create<{ company?: CompanyValues; error?: unknown }>(() => ({}));
