export interface Occupation {
  title: string;
  employers: string[];
  /** Each resume tells of a different few. */
  work: string[];
  skills: string;
  studies: [degree: string, institution: string];
  certifications?: string[];
}

const HOSPITALS = [
  'Juniper Ridge Medical Center',
  'Three Rivers Hospital',
  'St. Brendan Hospital',
  'Larch Valley Medical Center',
];
const CARE_HOMES = ['Maple Court Care Center', 'Fernhill Family Clinic', 'Orchard House Hospice'];
const CONTRACTORS = [
  'Brightline Electric',
  'Kestrel Paper Mill',
  'Basalt Industrial Services',
  'Tern Bay Contractors',
];
const STUDIOS = ['Lanternfish Labs', 'Parcelwise', 'Tidepool Systems', 'Quillstone Software'];
const FIRMS = ['Hazel Grove Foods', 'Marlow & Finch LLP', 'Copperline Freight', 'Silver Fir Credit Union'];
const NURSE_LICENSE = ['Registered Nurse license, Oregon', 'Basic Life Support (BLS)'];

export const OCCUPATIONS = {
  icuNurse: {
    title: 'ICU Registered Nurse',
    employers: HOSPITALS,
    work: [
      'Managed ventilated patients with sepsis, trauma and respiratory failure',
      'Titrated vasoactive drips and sedation, guided by hemodynamic monitoring',
      'Assessed critically ill adults, administered medications and charted in Epic',
      'Precepted nine new nurses through a twelve-week orientation',
      'Educated patients and families about treatment and goals of care',
      'Led a project that cut central line infections by 40%',
      'Answered rapid response calls across the hospital',
    ],
    skills:
      'Critical care, Ventilator management, Hemodynamic monitoring, Epic, CRRT, Medication administration',
    studies: ['Bachelor of Science in Nursing', 'Cascade Ridge University'],
    certifications: [...NURSE_LICENSE, 'Advanced Cardiac Life Support (ACLS)'],
  },
  wardNurse: {
    title: 'Staff Nurse, Medical-Surgical',
    employers: HOSPITALS.toReversed(),
    work: [
      'Cared for five patients a shift on a 32-bed surgical ward',
      'Administered oral and IV medications, and charted in Cerner',
      'Taught patients and families wound care before discharge',
      'Assessed patients after surgery and escalated early signs of decline',
    ],
    skills: 'Wound care, Telemetry, IV therapy, Discharge planning, Cerner',
    studies: ['Associate Degree in Nursing', 'Mill Creek Community College'],
    certifications: NURSE_LICENSE,
  },
  nursingAssistant: {
    title: 'Certified Nursing Assistant',
    employers: CARE_HOMES,
    work: [
      'Helped twelve residents a shift with bathing, meals and mobility',
      'Took vital signs and reported changes to registered nurses',
      'Recorded daily care in the electronic health record',
    ],
    skills: 'Personal care, Vital signs, Dementia care, Safe lifting',
    studies: ['Nursing Assistant Certificate', 'Mill Creek Community College'],
    certifications: ['Certified Nursing Assistant (CNA)', 'Basic Life Support (BLS)'],
  },
  electrician: {
    title: 'Industrial Electrician',
    employers: CONTRACTORS,
    work: [
      'Troubleshot motor controls, VFDs and 480 V distribution on three production lines',
      'Bent and installed conduit, lighting and branch circuits from blueprints, to the NEC',
      'Tested standby generators and automatic transfer switches every month',
      'Ran preventive maintenance on switchgear and panels under lockout/tagout',
      'Programmed Allen-Bradley PLCs, cutting unplanned downtime by 22%',
      'Supervised two apprentices on a commercial fit-out',
    ],
    skills: 'Motor controls, Troubleshooting, Conduit bending, NEC, Blueprint reading, Thermal imaging',
    studies: ['Electrical Apprenticeship', 'Santiam Technical Institute'],
    certifications: ['Journeyman Electrician license, Oregon', 'OSHA 30'],
  },
  houseElectrician: {
    title: 'Residential Electrician',
    employers: ['Hearth & Wire', 'Goodnight Electric'],
    work: [
      'Wired new houses and remodels to the National Electrical Code',
      'Replaced service panels and installed lighting and car chargers',
      'Quoted jobs and met inspectors on site',
    ],
    skills: 'House wiring, Service upgrades, Troubleshooting, Estimating',
    studies: ['Electrical Apprenticeship', 'Santiam Technical Institute'],
    certifications: ['Journeyman Electrician license, Washington'],
  },
  apprentice: {
    title: 'Apprentice Electrician',
    employers: CONTRACTORS.toReversed(),
    work: [
      'Pulled wire and bent conduit on commercial sites under a journeyman',
      'Installed lighting and receptacles from blueprints',
      'Kept the van stocked and logged materials',
    ],
    skills: 'Conduit bending, Wire pulling, Hand tools, Lockout/tagout',
    studies: ['High School Diploma', 'North Fork High School'],
    certifications: ['OSHA 10'],
  },
  backendEngineer: {
    title: 'Backend Engineer',
    employers: STUDIOS,
    work: [
      'Designed REST APIs in TypeScript and Node.js for web and mobile apps with 2 million users',
      'Tuned Postgres queries and indexes, cutting the slowest page from 4 s to 300 ms',
      'Moved 14 services to Kubernetes on AWS without downtime',
      'Built CI/CD pipelines and automated tests that made daily releases routine',
      'Reviewed code and mentored four engineers',
      'Rebuilt the billing dashboard in React',
    ],
    skills: 'TypeScript, Node.js, PostgreSQL, AWS, Docker, Redis, Terraform',
    studies: ['B.S. in Computer Science', 'Cascade Ridge University'],
  },
  javaEngineer: {
    title: 'Software Engineer',
    employers: STUDIOS.toReversed(),
    work: [
      'Built payment services in Java and Spring Boot',
      'Designed REST APIs used by 40 partner banks',
      'Migrated reporting from Oracle to PostgreSQL',
      'Reviewed code and ran the on-call rotation',
    ],
    skills: 'Java, Spring Boot, Kafka, Oracle, Jenkins',
    studies: ['M.S. in Computer Science', 'Rainier Institute of Technology'],
  },
  frontendDeveloper: {
    title: 'Frontend Developer',
    employers: ['Paper Kite Studio', 'Mosswood Media'],
    work: [
      'Built accessible storefronts in React and TypeScript',
      'Kept a design system used by five product teams',
      'Halved page load time by trimming JavaScript bundles',
    ],
    skills: 'React, TypeScript, CSS, Accessibility, Figma',
    studies: ['B.A. in Graphic Design', 'Larkspur College'],
  },
  accountant: {
    title: 'Accountant',
    employers: FIRMS,
    work: [
      'Ran the month-end close for three entities, shortening it from nine days to five',
      'Reconciled 45 bank and general ledger accounts every month',
      'Prepared journal entries, accruals and financial statements under US GAAP',
      'Built Excel models that explain budget variances to managers',
      'Prepared schedules for the annual audit, with no findings in three years',
      'Kept the fixed asset register and depreciation in NetSuite',
    ],
    skills: 'General ledger, GAAP, Excel, NetSuite, Reconciliations, Budgeting',
    studies: ['B.S. in Accounting', 'Larkspur College'],
  },
  bookkeeper: {
    title: 'Bookkeeper',
    employers: ['Two Crows Brewing', 'Pruitt Dental Group', 'Wren Street Hardware'],
    work: [
      'Handled accounts payable and payroll for 35 staff in QuickBooks',
      'Reconciled bank and card statements',
      'Posted journal entries and tracked cash in Excel',
    ],
    skills: 'QuickBooks, Payroll, Accounts payable, Excel',
    studies: ['Associate Degree in Accounting', 'Mill Creek Community College'],
  },
  storeManager: {
    title: 'Store Manager',
    employers: ['Trailhead Outfitters', 'Bluebird Market'],
    work: [
      'Led a team of 14 and raised sales by 18% in two years',
      'Planned rosters, ordering and seasonal displays',
      'Resolved customer complaints and trained new hires',
    ],
    skills: 'Merchandising, Customer service, Scheduling, Inventory',
    studies: ['B.A. in Communications', 'Larkspur College'],
  },
  cook: {
    title: 'Line Cook',
    employers: ['The Copper Ladle', 'Harbor Street Grill'],
    work: [
      'Ran the grill station for 200 covers a night',
      'Ordered produce and cut food waste by a fifth',
      'Kept the kitchen ready for health inspections',
    ],
    skills: 'Grilling, Menu planning, Food safety',
    studies: ['Culinary Arts Certificate', 'Mill Creek Community College'],
    certifications: ['Food Handler card'],
  },
} satisfies Record<string, Occupation>;
