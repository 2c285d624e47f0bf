import { expect, test } from '@jest/globals';
import { read } from './test-support';
import { splitName } from './values/names';
import { statusNamedBy } from './values/stages';

const one = async (fields) =>
  (await read([Object.keys(fields), Object.values(fields)].map((row) => row.join('\t')).join('\n')))[0];

test.each([
  ['Okafor, Ada', 'Ada|Okafor'],
  ['van der Berg, Anna Lena', 'Anna Lena|van der Berg'],
  ['Anna van der Berg', 'Anna|van der Berg'],
  ['María José García López', 'María José|García López'],
  ['Dr. John F. Smith, Jr.', 'John F.|Smith, Jr.'],
  ['LE GOFF Élodie', 'Élodie|LE GOFF'],
  ['Jean Marc DUPONT', 'Jean Marc|DUPONT'],
  ['Seán Ó Briain', 'Seán|Ó Briain'],
  ['Sukarno', 'Sukarno|'],
])('%s is split', (whole, parts) => {
  expect(Object.values(splitName(whole)).join('|')).toBe(parts);
});

test.each(
  Object.entries({
    'Offer declined': 'withdrawn',
    'No-show': 'rejected',
    'Didn’t respond': 'rejected',
    'Position filled': 'rejected',
    'Hired – position filled': 'hired',
    Overqualified: 'rejected',
    'Offer rescinded': 'rejected',
    'Not hired': 'rejected',
    'Hiring manager review': 'reviewing',
    'Entretien d’embauche': 'interview',
    'Oferta aceptada': 'hired',
    '2. Gespräch': 'interview',
    'Non retenue': 'rejected',
    'Reference check': 'offer',
  }),
)('the stage %s is %s', (label, status) => {
  expect(statusNamedBy(label)).toBe(status);
});

test('a status beside the last stage says who is out, and the current title is not the job', async () => {
  const person = {
    Name: 'Al Ng',
    Company: 'Acme',
    Title: 'Porter',
    Job: 'Nurse',
    Stage: 'Onsite',
    Gender: 'x',
  };
  const dates = {
    'Application Date': '2026-01-05',
    'Rejection Date': '2026-02-01',
    'Last Activity': '2026-03-01',
  };
  expect(await one({ ...person, ...dates, Status: 'Rejected', 'Rejection Reason': 'Pay' })).toMatchObject({
    position: { title: 'Nurse' },
    status: { current: 'rejected', formerStage: 'Onsite', reason: 'Pay', since: '2026-02-01T00:00:00.000Z' },
    details: [
      { label: 'Company', value: 'Acme' },
      { label: 'Title', value: 'Porter' },
    ],
  });
  expect((await one({ ...person, ...dates, Status: 'Active' })).status).toMatchObject({
    current: 'interview',
    since: '2026-03-01T00:00:00.000Z',
  });
});

test.each([
  [{ 'Archive Reason': 'Hired' }, 'hired'],
  [{ 'Archive Reason': 'Underqualified' }, 'rejected'],
  [{ Status: 'Archived', 'Archive Reason': 'Withdrew' }, 'withdrawn'],
  [{ Disqualified: 'Yes' }, 'rejected'],
  [{ Disqualified: 'No' }, 'offer'],
])('at the stage Offer, %j means %s', async (fields, status) => {
  expect((await one({ Name: 'Al Ng', Stage: 'Offer', ...fields })).status.current).toBe(status);
});

test.each([
  ['Legal First Name', 'Legal Last Name', 'Vacancy Title', 'Sourced From'],
  ['Nombre(s)', 'Apellido(s)', 'Puesto deseado', 'Fuente de reclutamiento'],
  ['Prénom', 'Nom', 'Poste recherché', 'Source de recrutement'],
  ['Vorname', 'Name', 'Ausgeschriebene Stelle', 'Quelle'],
])('%s, %s, %s and %s are known, also where a joined file repeats them in capitals', async (...headings) => {
  const rows = [headings.join(), 'Al,Ng,Porter,Fair', headings.join().toUpperCase()];
  expect(await read(rows.join('\n'))).toMatchObject([
    {
      personalInfo: { firstName: 'Al', lastName: 'Ng' },
      position: { title: 'Porter' },
      source: { platform: 'fair' },
    },
  ]);
});

test.each([
  ['Mac Roman', 'Mar\x92a,Mu\x96oz', 'María Muñoz'],
  ['Windows-1252', 'Ren\xe9e,O\x92Brien', 'Renée O’Brien'],
])('%s is read from lines that end in a return alone', async (_, row, name) => {
  const [firstName, lastName] = name.split(' ');
  expect(await read(Buffer.from(`Nombre,Apellidos\r${row}\r`, 'latin1'))).toMatchObject([
    { personalInfo: { firstName, lastName } },
  ]);
});

test('what does not fit its field is kept as a detail', async () => {
  const long = 'x'.repeat(51);
  expect(
    await one({
      Name: 'Al Null',
      Email: 'AL@Example.com; al@example.org',
      Phone: '4.91512E+12',
      Tags: `a; A; ${long}`,
      Source: 'N/A',
    }),
  ).toMatchObject({
    personalInfo: { lastName: 'Null', email: 'al@example.com', phone: '' },
    tags: ['a'],
    source: { platform: 'import' },
    details: [{ value: 'al@example.org' }, { value: '4.91512E+12' }, { value: long }],
    warnings: [expect.stringContaining('phone'), expect.stringContaining('tags')],
  });
});

test('a tracker’s own words for the source and the reason are understood', async () => {
  expect(
    await one({ Name: 'Al Ng', 'How did they hear?': 'Indeed', 'Reason not hired': 'Salary' }),
  ).toMatchObject({ source: { platform: 'indeed' }, status: { current: 'rejected' } });
});

test('a form’s questions are read as headings, but nobody else’s details are', async () => {
  expect(
    await one({
      'Recruiter email': 'hr@example.com',
      'Emergency phone': '0111 222 333',
      'What is your full name?': 'Al Ng',
      'Where can we write to you?': 'al@example.com',
      'Best phone to reach you': '0612345678',
      'Which position are you applying for?': 'Porter',
      'Hiring manager notes': 'Keen',
      'Application received on': '2026-01-05',
      'Last activity': '3 days ago',
    }),
  ).toMatchObject({
    personalInfo: { lastName: 'Ng', email: 'al@example.com', phone: '0612345678' },
    position: { title: 'Porter' },
    notes: [{ text: 'Keen' }],
    details: [{ value: '3 days ago' }],
    createdAt: '2026-01-05T00:00:00.000Z',
  });
});
