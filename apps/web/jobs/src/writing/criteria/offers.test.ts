import { expect, test } from '@jest/globals';
import { offersOf, skillsLeftOut, withOffers } from './offers';

const criteria = {
  customCriteria: {
    skills: [],
    experience: { requiredTechnologies: [], preferredTechnologies: ['epic'], minYears: 2, preferredYears: 0 },
    education: { minimumLevel: 'any', preferredFields: [] },
  },
};
const suggested = {
  requiredSkills: ['Triage', 'Epic', 'BLS'],
  preferredSkills: ['CCRN'],
  minYears: 2,
  preferredYears: 4,
  minimumLevel: 'associate',
  preferredFields: ['Nursing'],
};

test('what is present is not offered, and accepting all leaves nothing to offer', () => {
  const offers = offersOf(suggested, criteria);
  expect(offers.map(({ value }) => value)).toEqual(['Triage', 'BLS', 'CCRN', 4, 'associate', 'Nursing']);
  expect(offersOf(suggested, withOffers(criteria, offers))).toEqual([]);
  expect(criteria.customCriteria.skills).toEqual([]);
});

test('the job’s own skills are missed once another is required without them', () => {
  expect(skillsLeftOut(['Triage'], criteria)).toEqual([]);
  expect(skillsLeftOut(['Triage'], withOffers(criteria, [{ kind: 'required', value: 'BLS' }]))).toEqual([
    'Triage',
  ]);
});
