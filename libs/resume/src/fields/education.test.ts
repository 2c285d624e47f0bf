import { expect, test } from '@jest/globals';
import { read } from './test-support';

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

const studiesIn = (...lines) => read('Education', ...lines).parsedData.education;

test.each([
  [['Electrical Apprenticeship, Tri-County JATC, 2016'], 'Tri-County JATC'],
  [['2010 - 2016\tRealschule Nord', 'Abschluss: Mittlere Reife'], 'Realschule Nord'],
  [['• Passed B.Com from Kaveri College in 2016.'], 'Kaveri College'],
  [['Course\tInstitution\tYear', 'Turner\tKaveri Works\t2016'], 'Kaveri Works'],
  [['Licenciatura en Derecho', 'Universidad Nacional de', 'Cuyo\t2016'], 'Universidad Nacional de Cuyo'],
  [['BA, Economics, 2016'], undefined],
])('the school in %j', (lines, institution) => {
  expect(studiesIn(...lines).map((study) => [study.institution, study.graduationDate])).toEqual([
    [institution, '2016'],
  ]);
});

test('degrees beneath one school share it', () => {
  expect(studiesIn('Wharfe University', 'MSc Geology, 2020', 'BSc Geology, 2018')).toMatchObject([
    { institution: 'Wharfe University', degree: 'MSc' },
    { institution: 'Wharfe University', degree: 'BSc' },
  ]);
});

test('a name that could as well be the degree is not given as the school', () => {
  expect(studiesIn('Merkonomi, Salo\t2010 - 2014')).toEqual([]);
});
