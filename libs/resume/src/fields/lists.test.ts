import { expect, test } from '@jest/globals';
import { lineOf } from '../layout/line';
import { readFields } from './read-fields';
import { read } from './test-support';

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

const namesOf = (entries) => entries.map(({ name }) => name);

test('licences stand apart from certificates, and keep an expiry from the next line', () => {
  const { licences, certifications } = read(
    'Mira Sen',
    'Leeds | Full driving licence',
    'Licences and Certificates',
    'Registered Nurse, Ohio',
    'Expired May 2021',
    'First Aid at Work',
  ).parsedData;

  expect(namesOf(licences)).toEqual(['Full driving licence', 'Registered Nurse, Ohio, Expired May 2021']);
  expect(namesOf(certifications)).toEqual(['First Aid at Work']);
});

test.each([[['Führerschein\tKlasse B']], [['## Führerschein', 'Klasse B']]])(
  '%j keeps its class',
  (lines) => {
    expect(namesOf(read('Udo Arx', ...lines).parsedData.licences)).toEqual(['Führerschein Klasse B']);
  },
);

test.each([
  [
    ['Languages', 'Polish (native), English – B2, Czech'],
    [
      ['Polish', 'native'],
      ['English', 'B2'],
      ['Czech', undefined],
    ],
  ],
  [
    ['Sprachkenntnisse', 'Türkisch\tMuttersprache', 'Englisch', 'sehr gut'],
    [
      ['Türkisch', 'Muttersprache'],
      ['Englisch', 'sehr gut'],
    ],
  ],
  [['Skills', 'French polishing, fluent in Welsh'], [['Welsh', 'fluent']]],
  [['Languages', 'Python, Go'], []],
])('the languages in %j', (lines, languages) => {
  expect(read(...lines).parsedData.languages.map(({ name, level }) => [name, level])).toEqual(languages);
});

test('links are web addresses alone, written out or behind words, each once', () => {
  const links = [
    'https://www.example.org/mira/',
    'https://example.net/work',
    'javascript:alert(1)',
    'mailto:mira@example.org',
  ];
  const { parsedData, personalInfo } = readFields([
    ...lineOf('example.org/mira | Portfolio | Write to me', { links }),
    ...['Skills', 'Node.js/Express, socket.io', 'References', 'www.example.com/tom'].flatMap((line) =>
      lineOf(line),
    ),
  ]);

  expect(parsedData.links.map(({ url }) => url)).toEqual([
    'https://example.org/mira',
    'https://example.net/work',
  ]);
  expect(personalInfo.email).toBe('mira@example.org');
});
