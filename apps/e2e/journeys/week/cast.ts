import { resumeAsDocx, resumeAsPdf, type ResumeDraft } from '@muster/sample-resumes';
import { CARPENTER, NURSE, NURSE_JOB, uniqueEmail } from '@muster/testing';

export const JOBS = [
  NURSE_JOB,
  {
    title: 'Finish Carpenter',
    description: 'Build and fit staircases and cabinets in our clinics.',
    requirements: ['5+ years of carpentry'],
    skills: ['Joinery', 'Cabinet making'],
  },
  {
    title: 'Payroll Accountant',
    description: 'Run the payroll and reconcile the ledger each month.',
    requirements: ['2+ years in accounting'],
    skills: ['Payroll', 'Excel'],
  },
];

const person = (base: ResumeDraft, name: string, phone: string, changes = {}) => ({
  ...base,
  name,
  phone,
  email: uniqueEmail(name.split(' ')[0].toLowerCase()),
  ...changes,
});

/** Tests share the inbox, so each run has addresses of its own. */
export const newCast = () => ({
  rita: uniqueEmail('rita'),
  dana: uniqueEmail('dana'),
  sam: uniqueEmail('sam'),
  /** Applies through the form. The others are uploaded. */
  noor: person(NURSE, 'Noor Haddad', '(312) 555-0101'),
  amara: person(NURSE, 'Amara Okafor', '(312) 555-0102'),
  ben: person(NURSE, 'Ben Castillo', '(312) 555-0103', {
    summary: 'Nurse in a family practice.',
    experience: [
      {
        title: 'Registered Nurse',
        company: 'Elm Street Practice',
        dates: 'Jan 2020 - Present',
        bullets: ['Gave vaccinations and took histories', 'Ran patient assessment for walk-in visits'],
      },
    ],
    skills: ['Vaccination', 'Patient assessment'],
    certifications: [],
  }),
  tomas: person(CARPENTER, 'Tomas Lindqvist', '(312) 555-0104'),
});

export const pdfFile = async (draft: ResumeDraft) => ({
  name: `${draft.name}.pdf`,
  mimeType: 'application/pdf',
  buffer: Buffer.from(await resumeAsPdf(draft)),
});

export const wordFile = async (draft: ResumeDraft) => ({
  name: `${draft.name}.docx`,
  mimeType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  buffer: Buffer.from(await resumeAsDocx(draft)),
});

/** As Excel saves it, in the words of whoever kept it. */
export function lastYearsTracker() {
  const year = new Date().getFullYear() - 1;
  const rows = [
    'Candidate Name,Email Address,Position Applied For,Date Applied,How did they hear?,Status,Reason not hired',
    `"O'Brien, Zoë",${uniqueEmail('zoe')},Line Cook,1/15/${year},Indeed,Hired,`,
    `Luis Ortega,${uniqueEmail('luis')},Line Cook,1/17/${year},Walk-in,No show,`,
    `Priya Nair,${uniqueEmail('priya')},Line Cook,2/3/${year},Indeed,Rejected,Salary too high`,
    `Kwame Mensah,,Receptionist,2/20/${year},Referral,Phone screen,`,
  ];
  return {
    name: 'Hiring tracker.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`\uFEFF${rows.join('\r\n')}`),
  };
}
