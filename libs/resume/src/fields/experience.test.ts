import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { read } from './test-support';

const rolesIn = (...lines) =>
  read('Work history', ...lines).parsedData.experience.map(({ title, company }) => [title, company]);

test.each([
  [['School Nurse, Baker Hospital, Austin, TX', '2019 - 2023']],
  [['Baker Hospital — School Nurse\t2019 - 2023']],
  [['2019 - 2023', 'School Nurse at Baker Hospital']],
  [['Baker Hospital\tAustin, TX', 'School Nurse\t2019 - 2023']],
  [['School Nurse (2019 - 2023)', 'Baker Hospital']],
  [['• Baker Hospital | School Nurse', '• Dates: 2019 - 2023']],
  [['School Nurse', 'Baker Hospital']],
])('%j names one role', (head) => {
  expect(rolesIn(...head, '• Ran the vaccination clinic in 2021')).toEqual([
    ['School Nurse', 'Baker Hospital'],
  ]);
});

test.each(['Orme Foods', 'Orme Foods\t2012 - 2023'])(
  'roles under the banner %j share their employer',
  (banner) => {
    expect(
      rolesIn(banner, 'Supervisor, Night Shift\t2018 - 2023', '• Led the line', 'Packer\t2012 - 2018'),
    ).toEqual([
      ['Supervisor, Night Shift', 'Orme Foods'],
      ['Packer', 'Orme Foods'],
    ]);
  },
);

test('a label or an award inside a job does not end it', () => {
  expect(
    rolesIn(
      'Welder, Orme, 2019 - 2023',
      'Key Achievements',
      'Welder of the Year 2021',
      'Fitter, Kite, 2015 - 2019',
    ),
  ).toEqual([
    ['Welder', 'Orme'],
    ['Fitter', 'Kite'],
  ]);
});

test('headings and dates are read in other languages', () => {
  expect(
    read('Expérience professionnelle', 'Infirmière chez Clinique du Parc', 'août 2016 à février 2020')
      .parsedData.experience,
  ).toMatchObject([
    { title: 'Infirmière', company: 'Clinique du Parc', startDate: '2016-08', endDate: '2020-02' },
  ]);
});

test.each([
  [['Employer: Zephyr', 'Position: Croupier', 'Dates: 2019 - 2023']],
  [['Dates\t2019 - 2023', 'Position held\tCroupier', 'Duties\tDealt cards', 'Employer\tZephyr']],
  [['No.\tOrganisation\tDesignation\tPeriod', '1\tZephyr\tCroupier\t2019 - 2023']],
  [['• Worked as a Croupier at Zephyr from May 2019 to June 2023.']],
  [['From 2019 to 2023 I worked for Zephyr as a Croupier, where I dealt cards.']],
  [['May 2019 to\tCroupier', 'June', '2023\tZephyr']],
  [['Croupier (Part-time) | Zephyr, Reno, NV', '2019 - 2023 · 4 yrs 2 mos']],
  [['* Zephyr, Reno, NV\t2019 - 2023', 'A family casino with forty tables and a hotel.', '* Croupier']],
])('%j needs no word for the occupation', (lines) => {
  expect(rolesIn(...lines)).toEqual([['Croupier', 'Zephyr']]);
});

test('one plain entry settles the order of the others', () => {
  const jobs = fc.shuffledSubarray(
    [
      ['Plumber', 'Orme Ltd'],
      ['Croupier', 'Zephyr'],
      ['Falconry', 'Kite'],
    ],
    { minLength: 3 },
  );
  const separator = fc.constantFrom(' | ', ' – ', ', ', '\n');
  fc.assert(
    fc.property(jobs, fc.boolean(), separator, (roles, reversed, separator) => {
      const lines = roles.flatMap((names) => [
        ...(reversed ? names.toReversed() : names).join(separator).split('\n'),
        '2015 - 2019',
        '• Kept the books',
      ]);

      expect(rolesIn(...lines)).toEqual(roles);
    }),
    { seed: 7, numRuns: 50 },
  );
});

test('words that only type set apart are parted', () => {
  expect(rolesIn('Staff Nurse Aire Valley Hospital\t2019 - 2023')).toEqual([
    ['Staff Nurse', 'Aire Valley Hospital'],
  ]);
});

test('dates in a sentence, and a career break, are no job', () => {
  expect(
    rolesIn('Career break\t2023 - 2024', 'Buyer, Orme\t2018 - 2023', 'Halved the waste from 2019 to 2021'),
  ).toEqual([['Buyer', 'Orme']]);
});

test.each(['Volunteer Experience', 'Ehrenamt', 'Projets', 'Referees'])(
  'nothing under %s is a job',
  (heading) => {
    expect(read('Mira Sen', heading, 'Coach, Aire Club, 2019 - 2023').parsedData.experience).toEqual([]);
  },
);

test('headings in no known language still give the roles and the studies', () => {
  const { experience, education } = read(
    '# Eider Arana',
    'eider@example.org',
    '## Ikasketak',
    'Erizaintza, Arratia Institutua\t2008 - 2012',
    '## Lan ibilbidea',
    '* Erizaina\t2013 – gaur',
    'Osakidetza',
    '## Zaletasunak',
    'Mendia',
  ).parsedData;

  expect(experience).toMatchObject([{ title: 'Erizaina', company: 'Osakidetza', endDate: 'Present' }]);
  expect(education).toMatchObject([{ graduationDate: '2012' }]);
});

test('a title without dates beneath an employer is a job of its own', () => {
  expect(
    rolesIn('Orme Foods\t2012 - 2023', '* Supervisor', '• Led the line', '* Packer', '• Packed'),
  ).toEqual([
    ['Supervisor', 'Orme Foods'],
    ['Packer', 'Orme Foods'],
  ]);
});

test.each([
  [['* Hitsaaja\t2022 – nykyhetki', 'Meyer']],
  [['2022 – Nykyhetki\tHitsaaja', 'Meyer']],
  [['Hitsaaja | Meyer | 2022–tähän asti']],
])('in %j no word is known, so the title comes first and the role goes on', (lines) => {
  expect(read('Experience', ...lines).parsedData.experience).toMatchObject([
    { title: 'Hitsaaja', company: 'Meyer', endDate: 'Present' },
  ]);
});

test('a legal form of several words does not make a sentence', () => {
  expect(rolesIn('2019 – 2022', 'Brygadzista zmiany nocnej, Kormex Sp. z o.o.')).toEqual([
    ['Brygadzista zmiany nocnej', 'Kormex Sp. z o.o.'],
  ]);
});
