import { expect, test } from '@jest/globals';
import { asksForContact, isDemographic } from './kinds';

const worded = (question, options = []) => ({ question, options });

test.each([
  'What is your gender?',
  'Gender',
  'Race / Ethnicity (optional)',
  'Are you Hispanic or Latino?',
  'Are you a protected veteran?',
  'Do you have a disability?',
  'Please select your veteran status',
  'Which ethnic group do you belong to?',
  'Do you consider yourself to have a disability?',
  'Have you ever served in the U.S. military?',
  '¿Cuál es su género?',
  'Quel est votre sexe ?',
  'Liegt bei Ihnen eine Schwerbehinderung vor?',
  'Geschlecht',
])('“%s” is demographic', (question) => expect(isDemographic(worded(question))).toBe(true));

test.each([
  'Have you cared for patients with disabilities?',
  'Describe your disability services experience',
  'Have you worked with veterans?',
  'Have you taught children who have a disability?',
  'How do you debug a race condition?',
  'Are you a manager?',
  'Can you do this job with or without reasonable accommodation?',
  'Are you a veterinary nurse?',
])('“%s” is about the work', (question) => expect(isDemographic(worded(question))).toBe(false));

test('the options can tell, whatever the wording', () => {
  expect(isDemographic(worded('Pick one', ['Male', 'Female', 'Prefer not to say']))).toBe(true);
  expect(isDemographic(worded('Which languages?', ['Spanish', 'English']))).toBe(false);
});

test('a question for contact details is told from one that mentions the phone', () => {
  const asks = (question) => asksForContact(worded(question));
  expect(
    ['Best phone number?', 'E-mail', 'What is your email?', 'Ihre Telefonnummer'].map(asks),
  ).not.toContain(false);
  expect(['Describe your phone sales', 'Years of email marketing?'].map(asks)).not.toContain(true);
});
