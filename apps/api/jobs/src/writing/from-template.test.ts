import { expect, test } from '@jest/globals';
import { DRAFT_FIELDS, LANGUAGES } from '@muster/contracts/plain';
import { draftFromTemplate } from './from-template';
import { occupationOf } from './templates/occupations';

test.each([
  ['nursing', 'ICU Nurse|RN - Nights|Enfermera de quirófano|Infirmier·ère|Pflegefachkraft (m/w/d)'],
  ['care', 'Certified Nursing Assistant|Aide-soignante|Auxiliar de enfermería'],
  [
    'electrical',
    'Journeyman Electrician|Maestro electricista|Électricien H/F|Elektroniker für Betriebstechnik',
  ],
  ['driving', 'CDL-A Truck Driver|Conductor de autobús|Chauffeur poids lourd|Berufskraftfahrerin'],
  ['warehouse', 'Forklift Driver|Staplerfahrer|Mozo de almacén'],
  ['kitchen', 'Line Cook|Sous Chef|Chef de partie|Köchin|Cocinero/a'],
  ['teaching', 'Cooking Teacher|Professeure d’anglais|Grundschullehrer'],
  [
    'sales',
    'Software Sales Engineer|Account Manager|Business Developer|Comercial|Commercial H/F|Verkäuferin',
  ],
  ['accounting', 'Sales Tax Accountant|Chef comptable|Finanzbuchhalter'],
  ['software', 'Device Driver Developer|Développeuse web|Softwareentwickler'],
  [
    'general',
    'Florist|Nurse Recruiter|Veterinary Nurse|Nursery Assistant|Chef de projet|Conducteur de travaux',
  ],
  [
    'general',
    'Electrical Engineer|Mechanical Engineer|Property Developer|Commercial Roofer|Salesforce Admin|Nurse Scheduler',
  ],
])('titles in %s', (occupation, titles) => {
  expect(titles.split('|').filter((title) => occupationOf(title) !== occupation)).toEqual([]);
});

test('an apprentice is not asked for the trade’s licence', () => {
  const asked = (jobTitle) => draftFromTemplate({ field: 'requirements', jobTitle }).items.join();
  expect(asked('Electrician')).toContain('license');
  expect(asked('Apprentice Electrician')).not.toContain('license');
});

test('what was written is kept with its formatting', () => {
  const existingContent = '<p>We bake <strong>bread</strong>.</p>';
  const { content, contentHtml } = draftFromTemplate({
    field: 'description',
    jobTitle: 'Cook',
    existingContent,
  });
  expect(content).toMatch(/^We bake bread\.\n\nWe are hiring/);
  expect(contentHtml.startsWith(`${existingContent}<p>We are hiring`)).toBe(true);
});

test.each(LANGUAGES)('drafting twice in %s adds nothing', (language) => {
  for (const field of DRAFT_FIELDS) {
    const job = {
      field,
      language,
      jobTitle: 'Cook',
      experience: 'senior-level',
      skills: ['HACCP'],
      type: 'contract',
    };
    const { items, contentHtml } = draftFromTemplate(job);
    const again = draftFromTemplate({ ...job, existingContent: items ?? contentHtml });
    expect(again.items ?? again.contentHtml).toEqual(items ?? contentHtml);
  }
});
