import { skillsAfter } from './skills';

test.each([
  ['Python, AWS; sql,', ['SQL', 'Python', 'AWS']],
  ['Welding (MIG, TIG), Rigging', ['SQL', 'Welding (MIG, TIG)', 'Rigging']],
  ['Lifts of 1,000 kg', ['SQL', 'Lifts of 1,000 kg']],
])('%s is entered as its skills', (typed, skills) => {
  expect(skillsAfter(['SQL'], ['SQL', typed])).toEqual(skills);
});

test('a saved skill with a comma stays whole', () => {
  expect(skillsAfter(['Health, safety'], ['Health, safety', 'Go'])).toEqual(['Health, safety', 'Go']);
});
