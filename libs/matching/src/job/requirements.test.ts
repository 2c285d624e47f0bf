import { expect, test } from '@jest/globals';
import { newJob } from '@muster/contracts';
import { word } from '../messages';
import { requirementsOf } from './requirements';

const asked = (job) =>
  requirementsOf(newJob.parse({ title: 'Veterinary Nurse', description: 'Apply today!', ...job }))
    .filter(({ kind }) => kind !== 'role')
    .map(({ importance, kind, label }) => `${importance} ${kind}: ${word(label, 'en')}`);

test('an advert’s story, benefits, virtues and conditions are not requirements', () => {
  const description = `Paws is a family practice with four branches. With over 40 years of experience, Paws leads the county.

## What you’ll do
- Monitor anaesthesia

## What you’ll bring
- Dental radiography
- Excellent communication skills
- Must be authorized to work in the US
- No surgical experience required

Nice to have:
- Exotic species

Benefits
- Discounted grooming`;

  expect(asked({ description })).toEqual([
    'preferred duty: Monitor anaesthesia',
    'required skill: Dental radiography',
    'preferred skill: Exotic species',
  ]);
});

test('one sentence can ask for several kinds of thing', () => {
  expect(
    asked({
      description:
        'We are looking for someone with 2+ years in surgery, CPR certification and Excel. A bachelor’s degree is preferred.',
    }),
  ).toEqual([
    'required years: 2+ years in surgery',
    'preferred degree: A bachelor’s degree is preferred',
    'required credential: CPR certification',
    'required skill: Excel',
  ]);
});

test('“or” offers a choice, and “and” asks for each', () => {
  expect(asked({ requirements: ['Xero, SAP or NetSuite', 'Excel, Tableau and SQL'] })).toEqual([
    'required skill: Xero, SAP or NetSuite',
    'required skill: Excel',
    'required skill: Tableau',
    'required skill: SQL',
  ]);
});

test('what is said twice is asked once', () => {
  expect(asked({ skills: ['Phlebotomy'], requirements: ['Experience with venipuncture'] })).toEqual([
    'required skill: Phlebotomy',
  ]);
});

test('criteria win over the plain fields', () => {
  const plain = { skills: ['Grooming'], experience: 'senior-level', education: 'master' };
  const customCriteria = {
    skills: ['Suturing'],
    experience: { minYears: 1 },
    education: { minimumLevel: 'associate' },
  };

  expect(asked(plain)).toEqual([
    'required skill: Grooming',
    'required years: 5 years of relevant experience',
    'required degree: Master’s degree',
  ]);
  expect(asked({ ...plain, aiCriteria: { customCriteria } })).toEqual([
    'required skill: Suturing',
    'required years: 1 year of relevant experience',
    'required degree: Associate degree',
  ]);
});

test.each([
  'The job is based in Denver. To apply, send us your resume.',
  'Es un puesto a jornada completa. El lugar de trabajo es Sevilla.',
  'Le poste est à temps plein. Lieu de travail : Lyon. Pour postuler, envoyez-nous votre CV.',
  'Es ist eine Vollzeitstelle. Sie arbeiten vor Ort. Der Arbeitsort ist Bonn. Wir freuen uns auf Sie.',
])('the place and the terms are not scored: %s', (description) => {
  expect(requirementsOf({ title: 'Cook', description }).map(({ kind }) => kind)).toEqual(['role']);
});
