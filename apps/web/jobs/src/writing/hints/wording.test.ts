import { expect, test } from '@jest/globals';
import { wordingHints } from './wording';

test.each([
  ['Join our Young,\u00A0dynamic team', 'age', 'Young, dynamic'],
  ['We are looking for a young barista', 'age', 'young'],
  ['Applicants aged 20-30', 'age', 'Applicants aged 20-30'],
  ['No more than 5 years of experience', 'age', 'No more than 5 years of experience'],
  ['Experienced salesman wanted', 'gender', 'salesman'],
  ['He will report to the owner', 'gender', 'He will'],
  ['Native English speaker', 'origin', 'Native English speaker'],
  ['You must be able-bodied', 'disability', 'able-bodied'],
  ['Buscamos una persona joven', 'age', 'persona joven'],
  ['Se requiere buena presencia', 'personal', 'buena presencia'],
  ['Rejoignez une équipe jeune', 'age', 'équipe jeune'],
  ['Ein junges, dynamisches Team', 'age', 'junges, dynamisches Team'],
  ['Deutsch als Muttersprache', 'origin', 'Muttersprache'],
])('%s', (text, concern, phrase) => {
  expect(wordingHints(text)).toEqual([{ concern, phrase, better: expect.any(String) }]);
});

test.each([
  'You will support young people aged 16-25 and their families',
  'Work with ambitious young people',
  'You must be 18 or over, and have at least 5 years of experience',
  'There is no age limit, and you don’t need to be a native speaker',
  'React Native, cloud-native services and a mature codebase',
  'He or she will lead human resources',
  'Waiter/Waitress for a young company. Journeyman electrician',
  'Trabajarás con jóvenes en riesgo de exclusión',
  'Vous accompagnez des jeunes enfants. Vous avez entre 10 et 20 ans d’expérience',
  'Sie begleiten junge Menschen und erledigen lediglich die Planung',
])('no alarm: %s', (text) => {
  expect(wordingHints(text)).toEqual([]);
});

test('each phrase is named once, in the order of the text', () => {
  const phrases = wordingHints('Rockstar foreman\nA rockstar and digital native').map(({ phrase }) => phrase);
  expect(phrases).toEqual(['Rockstar', 'foreman', 'digital native']);
});
