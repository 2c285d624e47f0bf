import type { CallInput } from '@muster/contracts/client';

export const RECRUITER = {
  firstName: 'Dana',
  lastName: 'Whitlock',
  title: 'Head of Talent',
  email: 'demo@example.com',
  password: 'Muster-demo-1',
};

export const INTERVIEWERS = [
  { firstName: 'Miguel', lastName: 'Arroyo', email: 'miguel.arroyo@example.com' },
  { firstName: 'Hannah', lastName: 'Brandt', email: 'hannah.brandt@example.com' },
];

const TOWN = { city: 'Salem', state: 'OR' };

export const COMPANY = {
  name: 'Alder Creek Health',
  domain: 'aldercreek.example.com',
  industry: 'Healthcare',
  size: '501-1000',
  subscription: { name: 'Enterprise' },
  locations: [{ ...TOWN, address: '400 Alder Creek Way', zip: '97301' }],
} satisfies CallInput<'POST /companies'>['body'];

const BENEFITS = [
  'Medical, dental and vision cover from your first day',
  '25 days of paid time off',
  '401(k) with a 5% match',
];
const ABOUT =
  'Alder Creek Health is a not-for-profit hospital with 180 beds and six clinics in the Willamette Valley.';
const OPEN = {
  status: 'active',
  type: 'full-time',
  location: { ...TOWN, type: 'onsite', zipCode: '97301' },
  benefits: BENEFITS,
  distribution: { jobBoards: ['indeed', 'adzuna', 'talent', 'glassdoor'] },
};

export const JOBS = {
  nurse: {
    ...OPEN,
    title: 'Registered Nurse, Intensive Care',
    department: 'Nursing',
    openings: 3,
    description: `${ABOUT}\n\nYou will care for critically ill adults in a 16-bed intensive care unit, with two patients to a nurse and an intensivist on the floor day and night.`,
    salary: { min: 52, max: 74, type: 'hourly' },
    responsibilities: [
      'Assess patients and titrate vasoactive drips and sedation',
      'Educate patients and families',
      'Precept new nurses',
    ],
    requirements: [
      'Current RN license',
      '2+ years of intensive care experience',
      'BLS and ACLS',
      'Associate degree in nursing; BSN preferred',
      'CCRN is a plus',
    ],
    skills: [
      'Ventilator management',
      'Hemodynamic monitoring',
      'Medication administration',
      'Electronic health records',
    ],
    screeningQuestions: [
      {
        id: 'shift',
        question: 'Which shift do you prefer?',
        type: 'multiple_choice',
        options: ['Days', 'Nights', 'Either'],
      },
      {
        id: 'weekends',
        question: 'Can you work every third weekend?',
        type: 'yes_no',
        knockOut: { options: ['No'] },
      },
    ],
  },
  electrician: {
    ...OPEN,
    title: 'Journeyman Electrician',
    department: 'Facilities',
    description: `${ABOUT}\n\nOur facilities team keeps the power on for all of it. You will install, test and repair electrical systems across the campus.`,
    salary: { min: 44, max: 53, type: 'hourly' },
    responsibilities: [
      'Test generators and transfer switches',
      'Carry out preventive maintenance on switchgear and panels',
      'Install lighting and branch circuits',
    ],
    requirements: [
      'Journeyman electrician license',
      '4+ years of commercial or industrial electrical work',
      'Knowledge of the National Electrical Code',
      'OSHA 10',
      'PLC experience is a plus',
    ],
    skills: ['Troubleshooting', 'Motor controls', 'Conduit bending', 'Blueprint reading', 'Lockout/tagout'],
    screeningQuestions: [{ id: 'on-call', question: 'Can you be on call one week in five?', type: 'yes_no' }],
  },
  engineer: {
    ...OPEN,
    title: 'Senior Software Engineer',
    department: 'Digital',
    pipeline: ['Phone screen', 'Pairing session', 'Meet the team'].map((name) => ({
      name,
      status: 'interview',
    })),
    description: `${ABOUT}\n\nOur patient portal serves 90,000 people. You will design and run the services behind appointment booking and test results.`,
    location: { ...TOWN, type: 'remote' },
    salary: { min: 145_000, max: 175_000 },
    responsibilities: [
      'Design REST APIs for web and mobile apps',
      'Improve automated tests and CI/CD pipelines',
      'Review code and mentor engineers',
    ],
    requirements: [
      '5+ years of software development',
      'Bachelor’s degree in computer science, or equivalent experience',
    ],
    skills: ['TypeScript', 'Node.js', 'PostgreSQL', 'AWS'],
    aiCriteria: {
      customCriteria: {
        experience: {
          requiredTechnologies: ['TypeScript', 'Node.js', 'PostgreSQL', 'AWS'],
          preferredTechnologies: ['Kubernetes', 'React'],
          minYears: 5,
        },
      },
      matchingPreferences: { experienceYears: true },
    },
    screeningQuestions: [
      { id: 'proud', question: 'What have you built that you are proud of?', type: 'text' },
    ],
  },
  accountant: {
    ...OPEN,
    title: 'Staff Accountant',
    department: 'Finance',
    description: `${ABOUT}\n\nYou will own part of the month-end close and help department heads understand their budgets.`,
    location: { ...TOWN, type: 'hybrid', zipCode: '97301' },
    salary: { min: 68_000, max: 82_000 },
    responsibilities: [
      'Prepare journal entries and accruals',
      'Explain budget variances',
      'Prepare schedules for the annual audit',
    ],
    requirements: [
      'Bachelor’s degree in accounting or finance',
      '2+ years of accounting experience',
      'Working knowledge of GAAP',
      'CPA is a plus',
    ],
    skills: ['General ledger', 'Reconciliations', 'Month-end close', 'Financial statements', 'Excel'],
  },
  receptionist: {
    ...OPEN,
    status: 'draft',
    type: 'part-time',
    title: 'Clinic Receptionist',
    department: 'Patient Services',
    description: `${ABOUT}\n\nYou will greet patients, book appointments and verify insurance at our newest clinic.`,
    salary: { min: 21, max: 25, type: 'hourly' },
    requirements: ['1+ year of customer service', 'Spanish is a plus'],
    skills: ['Appointment scheduling', 'Insurance verification'],
  },
} satisfies Record<string, CallInput<'POST /jobs'>['body']>;

export type JobKey = keyof typeof JOBS;
