import { describe, expect, test } from '@jest/globals';
import { lineOf } from '../layout/line';
import { readFields } from './read-fields';

const read = (...lines) => readFields(lines.flatMap((line) => lineOf(line)));

describe('contact details', () => {
  test.each([
    ['DR. ANNA O’NEIL, RN', 'Anna', 'O’Neil'],
    ['Curriculum Vitae – Piet van der Berg', 'Piet', 'van der Berg'],
    ['Robert "Bobby" Cook | Driver', 'Robert', 'Cook'],
  ])('the name in %s', (line, firstName, lastName) => {
    expect(read(line, 'robert@example.com').personalInfo).toMatchObject({ firstName, lastName });
  });

  test('a job title above the name is not the name', () => {
    expect(read('Dental Hygienist', 'Mira Sen', 'msen@example.com').personalInfo.firstName).toBe('Mira');
  });

  test.each(['(503) 555-0142', '+33 1 99 00 12 34', '07700 900461', '0221 / 555 0188', '918.555.0177'])(
    'the phone number %s',
    (phone) => {
      expect(read('Mira Sen', `Born 12.03.1988 | ${phone}`).personalInfo.phone).toBe(phone);
    },
  );

  test('years, a licence number and a referee’s details are not taken', () => {
    const fields = read(
      'Mira Sen',
      'Available 2019 - 2024 | Licence no. 5035550142',
      'References',
      'tom@example.com, 503-555-0199',
    );

    expect(fields.personalInfo).toEqual({ firstName: 'Mira', lastName: 'Sen' });
  });
});

describe('experience', () => {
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
});

test('education is read with the school or the degree first, named plainly or not', () => {
  const entries = read(
    'Education',
    'ETH\t2019 - 2021',
    'M.Sc. Geology',
    'B.A. in History, University of Kent at Medway, 2018',
    'GPA: 3.6/4.0',
    'Ridge High School – High School Diploma',
  ).parsedData.education;

  expect(entries).toMatchObject([
    { institution: 'ETH', degree: 'M.Sc.', field: 'Geology', graduationDate: '2021' },
    { institution: 'University of Kent at Medway', degree: 'B.A.', field: 'History', gpa: '3.6/4.0' },
    { institution: 'Ridge High School', degree: 'High School Diploma' },
  ]);
});

test('skills lose their group labels and repeats, and keep their levels', () => {
  expect(
    read('Skills', 'Tools: C++, CAD (AutoCAD, Revit), and c++', 'Welding: advanced').parsedData.skills,
  ).toMatchObject([
    ...['C++', 'CAD', 'AutoCAD', 'Revit'].map((name) => ({ name })),
    { name: 'Welding', level: 'advanced' },
  ]);
});

test('a certificate keeps its expiry, and a list of them is split', () => {
  const names = read(
    'Certificates',
    'BLS, Red Cross, expired 2019',
    'ACLS, PALS, NRP, TNCC',
  ).parsedData.certifications.map(({ name }) => name);

  expect(names).toEqual(['BLS, Red Cross, expired 2019', 'ACLS', 'PALS', 'NRP', 'TNCC']);
});
