import type { Routes } from '@muster/contracts';
import { DEFAULT_COUNTRY } from '@muster/contracts/plain';

/** Named as the API names them, so that the server's complaints find their fields. */
export interface JobValues {
  title: string;
  department: string;
  type: string;
  description: string;
  location: Record<'type' | 'address' | 'city' | 'state' | 'country' | 'zipCode', string>;
  salary: Record<'min' | 'max' | 'currency' | 'type', string> & { showSalary: boolean };
  requirements: { text: string }[];
  responsibilities: { text: string }[];
  skills: string[];
  experience: string;
  education: string;
  asksWorkAuthorisation: boolean;
}

export const BLANK_JOB: JobValues = {
  title: '',
  department: '',
  type: 'full-time',
  description: '',
  location: { type: 'onsite', address: '', city: '', state: '', country: DEFAULT_COUNTRY, zipCode: '' },
  salary: { min: '', max: '', currency: 'USD', type: 'annual', showSalary: true },
  requirements: [{ text: '' }],
  responsibilities: [{ text: '' }],
  skills: [],
  experience: '',
  education: '',
  asksWorkAuthorisation: true,
};

export const isUnitedStates = (country: string): boolean =>
  /^(usa?|unitedstates(ofamerica)?)$/i.test(country.replace(/[\s.]/g, ''));

/** Stored with the job and read by candidates, so it is in their pages' language and not the recruiter's. */
export const WORK_AUTHORISATION = {
  question: 'Are you legally authorized to work in the United States?',
  options: ['Yes', 'No'],
};

export function toNewJob(values: JobValues): Routes['POST /jobs']['input']['body'] {
  const { requirements, responsibilities, asksWorkAuthorisation, ...same } = values;
  const asks = asksWorkAuthorisation && isUnitedStates(values.location.country);
  return {
    ...same,
    requirements: requirements.map(({ text }) => text),
    responsibilities: responsibilities.map(({ text }) => text),
    screeningQuestions: asks ? [{ ...WORK_AUTHORISATION, type: 'multiple_choice', required: true }] : [],
  };
}
