import type { InterviewType } from '@muster/contracts';
import type { JobKey } from './company';
import type { OCCUPATIONS } from './occupations';

export interface Person {
  name: string;
  job: JobKey;
  /** Occupations and the years spent in each, latest first. */
  career: [keyof typeof OCCUPATIONS, number][];
  /** Beyond those of their latest occupation. */
  certifications?: string[];
  coverLetter?: string;
  answers?: Record<string, string>;
  scanned?: true;
  interview?: { type: InterviewType; booked: boolean; note?: string };
}

/** In the order in which they apply. */
// prettier-ignore
export const PEOPLE: Person[] = [
  { name: 'Amara Okafor', job: 'nurse', career: [['icuNurse', 4], ['icuNurse', 3], ['wardNurse', 2]], certifications: ['CCRN'], answers: { shift: 'Either', weekends: 'Yes' }, interview: { type: 'inPerson', booked: true },
    coverLetter: 'After seven years in a large trauma unit, I would like to work where I know every colleague by name. Teaching new nurses is the part of the job that I love most.' },
  { name: 'Tomás Herrera', job: 'electrician', career: [['electrician', 6], ['electrician', 3], ['apprentice', 4]], answers: { 'on-call': 'Yes' }, interview: { type: 'inPerson', booked: true } },
  { name: 'Priya Raman', job: 'engineer', career: [['backendEngineer', 4], ['backendEngineer', 3], ['javaEngineer', 2]], interview: { type: 'video', booked: true },
    answers: { proud: 'A booking service that stayed up through a tenfold spike in traffic.' } },
  { name: 'Grace Lindqvist', job: 'accountant', career: [['accountant', 3], ['accountant', 3]], certifications: ['Certified Public Accountant (CPA)'], interview: { type: 'video', booked: true } },
  { name: 'Colin Brandt', job: 'nurse', career: [['wardNurse', 3], ['nursingAssistant', 2]], answers: { shift: 'Nights', weekends: 'Yes' },
    coverLetter: 'I have not worked in intensive care yet, but I float to step-down whenever I can, and I am booked on an ACLS course.' },
  { name: 'Wei Zhang', job: 'engineer', career: [['javaEngineer', 5], ['javaEngineer', 3]] },
  { name: 'Darnell Whitaker', job: 'electrician', career: [['houseElectrician', 5], ['apprentice', 4]], answers: { 'on-call': 'Yes' } },
  { name: 'Noor Haddad', job: 'accountant', career: [['bookkeeper', 4], ['storeManager', 3]] },
  { name: 'Marisol Vega', job: 'nurse', career: [['icuNurse', 3], ['wardNurse', 3]], answers: { shift: 'Days', weekends: 'Yes' }, interview: { type: 'phone', booked: false, note: 'I work day shifts until the end of the month. Is anything after 5 pm possible?' } },
  { name: 'Jasper Cole', job: 'engineer', career: [['storeManager', 5], ['cook', 2]] },
  { name: 'Ingrid Solheim', job: 'electrician', career: [['electrician', 5], ['houseElectrician', 2]], answers: { 'on-call': 'No' }, interview: { type: 'phone', booked: true } },
  { name: 'Kwame Mensah', job: 'accountant', career: [['accountant', 2], ['bookkeeper', 3]] },
  { name: 'Hana Kobayashi', job: 'nurse', career: [['nursingAssistant', 4], ['cook', 2]], certifications: ['RN license (in progress)'] },
  { name: 'Mateo Rossi', job: 'engineer', career: [['backendEngineer', 2], ['frontendDeveloper', 1]], answers: { proud: 'An offline mode for field nurses, which they still use every day.' } },
  { name: 'Walter Nowak', job: 'electrician', career: [['electrician', 12], ['houseElectrician', 8]], scanned: true },
  { name: 'Leilani Kealoha', job: 'nurse', career: [['icuNurse', 1], ['wardNurse', 4]], answers: { shift: 'Nights', weekends: 'No' } },
  { name: 'Owen Pritchard', job: 'accountant', career: [['cook', 4], ['cook', 3]] },
  { name: 'Zainab Farouk', job: 'engineer', career: [['backendEngineer', 6], ['frontendDeveloper', 3]], interview: { type: 'video', booked: false },
    coverLetter: 'My father uses your portal to follow his test results. I would be glad to help make it faster and easier for people like him.' },
  { name: 'Eli Rosenthal', job: 'electrician', career: [['apprentice', 3], ['cook', 2]], answers: { 'on-call': 'Yes' } },
  { name: 'Siobhán O’Rourke', job: 'nurse', career: [['wardNurse', 6], ['wardNurse', 4]], certifications: ['ACLS (expired)'] },
  { name: 'Minh Tran', job: 'accountant', career: [['accountant', 5], ['bookkeeper', 2]], certifications: ['CPA (in progress)'] },
  { name: 'Freya Adeyemi', job: 'engineer', career: [['frontendDeveloper', 4], ['frontendDeveloper', 2]] },
  { name: 'Ray Dubois', job: 'electrician', career: [['storeManager', 6]] },
  { name: 'Joseph Begay', job: 'nurse', career: [['icuNurse', 8], ['icuNurse', 4]], answers: { shift: 'Either', weekends: 'Yes' } },
  { name: 'Anneliese Vogt', job: 'accountant', career: [['bookkeeper', 7], ['bookkeeper', 4]],
    coverLetter: 'I have kept the books for small firms for eleven years, and I am ready for a larger finance team.' },
  { name: 'Arjun Nair', job: 'engineer', career: [['javaEngineer', 3], ['backendEngineer', 3]] },
  { name: 'Tessa McBride', job: 'nurse', career: [['storeManager', 4], ['cook', 3]] },
  { name: 'Yusuf Demir', job: 'electrician', career: [['electrician', 2], ['apprentice', 4]], answers: { 'on-call': 'Yes' } },
  { name: 'Camille Laurent', job: 'accountant', career: [['accountant', 1], ['storeManager', 4]] },
  { name: 'Sofia Petrenko', job: 'engineer', career: [['backendEngineer', 3], ['backendEngineer', 4]], answers: { proud: 'A migration of 400 million rows that nobody noticed.' } },
];

export const TOWNS = [
  'Salem, OR',
  'Portland, OR',
  'Corvallis, OR',
  'Albany, OR',
  'Keizer, OR',
  'Vancouver, WA',
  'Eugene, OR',
];

export const SOURCES = [
  { type: 'direct_application', platform: 'company_website' },
  { type: 'job_board', platform: 'indeed' },
  { type: 'direct_application', platform: 'company_website' },
  { type: 'job_board', platform: 'linkedin' },
  { type: 'referral', platform: 'employee_referral' },
];

export const STRENGTHS = [
  'Known for staying calm when the day goes wrong.',
  'Careful, curious and glad to share what I know.',
  'Colleagues count on me to finish what I start.',
  'At my best in a small team with high standards.',
];
