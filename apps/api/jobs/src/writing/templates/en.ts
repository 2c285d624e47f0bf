import type { TemplateWording } from './wording';

export const en: TemplateWording = {
  opening: (title, department) =>
    `We are hiring for the role of ${title}${department ? ` (${department})` : ''}.`,
  types: {
    'full-time': 'This is a full-time position.',
    'part-time': 'This is a part-time position.',
    contract: 'This is a contract position.',
    temporary: 'This is a temporary position.',
    internship: 'This is an internship.',
  },
  places: {
    onsite: 'This is an on-site role.',
    remote: 'This is a remote role.',
    hybrid: 'This is a hybrid role, partly on site and partly remote.',
  },
  city: (city) => `The job is based in ${city}.`,
  skills: (list) => `Skills: ${list}`,
  closing: 'To apply, send us your resume. We look forward to hearing from you.',
  experience: {
    'entry-level': 'Willingness to learn on the job',
    'mid-level': 'At least 2 years of relevant experience',
    'senior-level': 'At least 5 years of relevant experience',
    executive: 'At least 10 years of relevant experience',
  },
  seniorDuties: {
    'senior-level': 'Guide and support less experienced colleagues',
    executive: 'Set the direction, budget and goals of the team',
  },
  education: {
    'high-school': 'High school diploma or equivalent',
    associate: 'Associate degree or equivalent experience',
    bachelor: 'Bachelor’s degree or equivalent experience',
    master: 'Master’s degree or equivalent experience',
    phd: 'PhD or equivalent experience',
  },
  occupations: {
    nursing: {
      summary:
        'You will assess patients, plan and give their care, and keep them and their families informed. You will work with physicians and other clinicians so that each patient’s care is safe and continuous.',
      duties: [
        'Assess patients, monitor vital signs and escalate changes in their condition',
        'Plan, give and evaluate nursing care',
        'Administer medication and treatments safely',
        'Keep accurate patient records and give clear handovers',
        'Teach patients and families about treatment and discharge',
        'Follow infection control and patient safety procedures',
      ],
      credential: 'Current nursing license',
      requirements: [
        'Basic life support (BLS) certification',
        'Patient assessment and medication administration',
        'Experience with electronic health records',
      ],
    },
    care: {
      summary:
        'You will help people with daily life, with respect for their dignity and their choices. You will notice how they are doing, and tell the right person when something changes.',
      duties: [
        'Help with washing, dressing, meals and mobility',
        'Observe and report changes in health or mood',
        'Keep daily care notes',
        'Offer company and support with activities',
        'Follow care plans and hygiene procedures',
      ],
      requirements: ['Personal care skills', 'Knowledge of safe moving and handling', 'First aid training'],
    },
    electrical: {
      summary:
        'You will install, test and repair electrical systems, working from drawings and to the electrical code. You will find faults methodically, and leave each job safe and documented.',
      duties: [
        'Install wiring, conduit, panels, lighting and controls',
        'Read blueprints and wiring diagrams',
        'Troubleshoot and repair electrical faults',
        'Inspect and test installations, and record the results',
        'Carry out preventive maintenance',
        'Isolate circuits and follow lockout procedures',
      ],
      credential: 'Current electrician license',
      requirements: [
        'Knowledge of the electrical code',
        'Blueprint reading',
        'Troubleshooting with electrical test instruments',
      ],
    },
    maintenance: {
      summary:
        'You will keep equipment working: inspecting it, finding the cause of faults and putting them right. You will explain what you found and record what you did.',
      duties: [
        'Inspect, service and repair equipment',
        'Diagnose faults and replace worn parts',
        'Install and test new components',
        'Record work done and parts used',
        'Follow safety procedures and look after tools',
      ],
      requirements: [
        'Troubleshooting and repair skills',
        'Reading of technical drawings and manuals',
        'Safe use of hand tools and power tools',
      ],
    },
    warehouse: {
      summary:
        'You will receive, store and dispatch goods so that each order leaves complete and on time. You will help to keep the stock accurate and the floor safe.',
      duties: [
        'Receive and check deliveries',
        'Pick, pack and label orders',
        'Load and unload vehicles safely',
        'Count stock and report differences',
        'Keep aisles and work areas clear',
      ],
      requirements: [
        'Order picking and packing',
        'Use of barcode scanners',
        'Knowledge of safe manual handling',
      ],
    },
    driving: {
      summary:
        'You will drive your routes safely and on schedule, and look after the vehicle and what it carries. You will keep your records in order and report any delay early.',
      duties: [
        'Drive assigned routes safely and on schedule',
        'Inspect the vehicle before and after each trip, and report defects',
        'Check that everything on board is secure',
        'Keep trip records and observe driving hours',
        'Tell dispatch and customers about delays',
      ],
      credential: 'Valid driver’s license for the vehicle class',
      requirements: ['Safe driving record', 'Knowledge of traffic and driving-hours rules', 'Route planning'],
    },
    kitchen: {
      summary:
        'You will prepare and cook dishes to a consistent standard, also when service is busy. You will keep your station clean, stocked and safe for guests with allergies.',
      duties: [
        'Prepare ingredients and set up the station before service',
        'Cook and plate dishes to recipe',
        'Follow food safety and allergen procedures',
        'Check deliveries, rotate stock and limit waste',
        'Clean the station and equipment',
      ],
      credential: 'Food handler certificate',
      requirements: [
        'Knife skills and cooking techniques',
        'Knowledge of food safety and allergens',
        'Experience in a professional kitchen',
      ],
    },
    teaching: {
      summary:
        'You will plan and teach lessons in which every student can make progress. You will assess their work, adapt to what they need, and keep those who support them informed.',
      duties: [
        'Plan and teach lessons that follow the curriculum',
        'Assess work and give useful feedback',
        'Adapt teaching to different needs and abilities',
        'Keep the classroom safe and focused',
        'Report progress to families and colleagues',
        'Follow safeguarding procedures',
      ],
      credential: 'Teaching license or equivalent qualification',
      requirements: [
        'Lesson planning and assessment',
        'Classroom management',
        'Sound knowledge of the subject and the curriculum',
      ],
    },
    sales: {
      summary:
        'You will find out what customers need, show them what fits and bring the sale to a close. You will follow up afterwards, so that they come back.',
      duties: [
        'Approach new customers and follow up on leads',
        'Find out what each customer needs, and present what fits',
        'Prepare quotes, negotiate and close sales',
        'Look after existing customers',
        'Keep sales records up to date and report against targets',
      ],
      requirements: [
        'Sales and negotiation skills',
        'Customer service',
        'Experience with a CRM or sales system',
      ],
    },
    accounting: {
      summary:
        'You will keep the books accurate and close each period on time. You will explain the figures to those who rely on them, and prepare what audits and tax filings call for.',
      duties: [
        'Post journal entries and maintain the general ledger',
        'Reconcile bank and balance sheet accounts',
        'Process accounts payable and accounts receivable',
        'Prepare the month-end close and financial reports',
        'Support audits and tax filings',
      ],
      requirements: [
        'Knowledge of accounting standards',
        'Account reconciliation and month-end close',
        'Experience with accounting software',
        'Spreadsheet skills',
      ],
    },
    software: {
      summary:
        'You will design, build and run software, from the first idea to its use in production. You will review colleagues’ work, and keep the code tested and easy to change.',
      duties: [
        'Design, build and test software',
        'Review code and share knowledge',
        'Investigate and fix defects in production',
        'Turn users’ needs into technical designs',
        'Improve performance, security and reliability',
      ],
      requirements: [
        'Experience of building and maintaining production software',
        'Automated testing',
        'Version control with Git',
        'Clear technical writing',
      ],
    },
    support: {
      summary:
        'You will answer customers’ questions and see their problems through to a solution. You will pass on what keeps coming up, so that it can be fixed at the source.',
      duties: [
        'Answer customers’ questions promptly and accurately',
        'Resolve complaints, or hand them to the right person',
        'Record each contact and its outcome',
        'Report recurring problems',
        'Keep help material up to date',
      ],
      requirements: [
        'Customer service skills',
        'Clear spoken and written communication',
        'Experience with a ticketing system',
      ],
    },
    general: {
      summary:
        'You will take responsibility for your part of the work, agree priorities with your colleagues and help to improve how things are done.',
      duties: [
        'Plan and complete the day-to-day work of the role',
        'Agree priorities with colleagues and report on progress',
        'Keep accurate records',
        'Follow the safety and quality rules that apply',
        'Suggest and make improvements',
      ],
      requirements: ['Ability to organize your own work', 'Clear communication', 'Ability to work in a team'],
    },
  },
};
