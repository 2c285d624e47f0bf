import { expect, test } from '@jest/globals';
import { criteriaIn } from './suggest';

test('an advert gives short names, required or preferred, with its years and degree', () => {
  const description = `Acme builds payroll tools in Austin.
Requirements
- 5+ years of experience with Python or Java
- Experience designing REST APIs at scale, and with Kafka
- Bachelor's degree in Computer Science, Mathematics or a related field
- Excellent written and verbal communication skills
Nice to have
- Terraform, GraphQL
- 8 years in fintech
Benefits
- A Kindle and an AWS budget`;
  expect(criteriaIn({ title: 'Backend Engineer', description })).toEqual({
    requiredSkills: ['Python or Java', 'Kafka', 'REST APIs'],
    preferredSkills: ['Terraform', 'GraphQL'],
    minYears: 5,
    preferredYears: 8,
    minimumLevel: 'bachelor',
    preferredFields: ['Computer Science', 'Mathematics'],
  });
});

test('the job’s own skills come first, and no synonym repeats them', () => {
  const description =
    'Current RN license in Ohio required. BLS and ACLS certification required; CCRN preferred.';
  expect(
    criteriaIn({ title: 'Nurse', description, skills: ['basic life support', 'Empathy'] }),
  ).toMatchObject({
    requiredSkills: ['basic life support', 'Empathy', 'RN', 'ACLS'],
    preferredSkills: ['CCRN'],
  });
});

test('a degree that experience can replace is not made a minimum', () => {
  const requirements = ["Bachelor's degree or equivalent experience"];
  expect(criteriaIn({ title: 'Analyst', description: '', requirements }).minimumLevel).toBeUndefined();
});

test('names are found beside years and after any verb', () => {
  const requirements = ['5+ years of Python and PostgreSQL', 'Knows Docker'];
  expect(criteriaIn({ title: 'Engineer', description: '', requirements })).toMatchObject({
    requiredSkills: ['Python', 'PostgreSQL', 'Docker'],
    minYears: 5,
  });
});
