import { expect, test } from '@jest/globals';
import { read } from './test-support';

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

test.each([
  [['# MORAG McLEOD RGN'], 'Morag', 'McLeod'],
  [['# DUPONT Hélène'], 'Hélène', 'Dupont'],
  [['# Eze, Chidi'], 'Chidi', 'Eze'],
  [['# ANA', '# DOS REIS', 'Baker'], 'Ana', 'Dos Reis'],
  [['# Curriculum Vitae', 'Dipl.-Ing. Udo von Arx'], 'Udo', 'von Arx'],
  [['# Lebenslauf', 'Persönliche Daten', 'Name:\tBrandt', 'Vorname:\tIlse'], 'Ilse', 'Brandt'],
  [['## Skills', 'Sewing', '# Ирина Волкова'], 'Ирина', 'Волкова'],
  [['# 李静'], '李静', undefined],
])('the name in %j', (lines, firstName, lastName) => {
  expect(read(...lines).personalInfo).toEqual({ firstName, lastName });
});

test.each([
  ['Tél. 06.39.98.01.02', '06.39.98.01.02'],
  ['CPF 123.456.789-09 | (21) 98888-0102 / (21) 3333-0102', '(21) 98888-0102'],
  ['Oslo | 412 34 567', '412 34 567'],
  ['8 (900) 555-01-02', '8 (900) 555-01-02'],
  ['Tulsa, OK 74110-2201', undefined],
])('the national number in %s', (line, phone) => {
  expect(read('Mira Sen', line).personalInfo.phone).toBe(phone);
});

test('an address that a sidebar has broken is whole again', () => {
  expect(read('Mira Sen', 'mira.sen@exam', 'ple.org').personalInfo.email).toBe('mira.sen@example.org');
});

test('a place of birth is not where someone lives', () => {
  expect(read('Mira Sen', 'Born in Pune, India', '3 Elm Road, Leeds').personalInfo.location).toBe('Leeds');
});

test('a subject of study is not the name', () => {
  expect(read('Education', 'Marine Biology', 'Wharfe University', 'xk9@example.org').personalInfo).toEqual({
    email: 'xk9@example.org',
  });
});
