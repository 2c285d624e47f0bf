import { expect, test } from '@jest/globals';
import { STANDARD_PIPELINE } from '@muster/contracts/plain';
import fc from 'fast-check';
import { blankJob, toRows } from '../form/job-values';
import { changedFields, compare, toChanges, withFieldsOf } from './changes';

const BASE = { ...blankJob('a'.repeat(24), 'en'), title: 'Nurse', pipeline: STANDARD_PIPELINE };

const edited = fc
  .record(
    {
      title: fc.constantFrom('Nurse', 'Ward Nurse', 'Night Nurse'),
      department: fc.constantFrom('', 'Surgery', 'Care'),
      skills: fc.subarray(['Triage', 'Dialysis']),
      benefits: fc.subarray(['Pension', 'Parking']).map(toRows),
      thresholds: fc.constantFrom({}, { automatchThreshold: 80 }, { enableAutoReject: false }),
    },
    { requiredKeys: [] },
  )
  .map((changes) => ({ ...BASE, ...changes }));

test('combining keeps each of my changes, and each of theirs that is not a clash', () => {
  fc.assert(
    fc.property(edited, edited, (mine, theirs) => {
      const { onlyTheirs, clashes } = compare(BASE, mine, theirs);
      const combined = withFieldsOf(theirs, onlyTheirs, mine);
      for (const field of changedFields(BASE, mine)) expect(combined[field]).toEqual(mine[field]);
      for (const field of changedFields(BASE, theirs))
        if (clashes.includes(field)) expect(mine[field]).not.toEqual(theirs[field]);
        else expect(combined[field]).toEqual(theirs[field]);
    }),
    { seed: 4 },
  );
});

test('an update holds only what was changed, and an empty row is no change', () => {
  const values = { ...BASE, department: 'Surgery', requirements: toRows(['', ' ']) };
  expect(toChanges({ values: BASE, version: 3 }, values)).toEqual({ department: 'Surgery', version: 3 });
});

test('going back to the company’s threshold sends a blank', () => {
  const base = { values: { ...BASE, thresholds: { automatchThreshold: 80 } } };
  expect(toChanges(base, BASE).thresholds).toMatchObject({ automatchThreshold: null });
});

test('applicants are moved only out of a stage that is really removed', () => {
  const pipeline = [...STANDARD_PIPELINE, { id: 'call', name: 'Call', status: 'interview' as const }];
  const stageMoves = { call: 'interview' };
  const base = { values: { ...BASE, pipeline } };
  expect(toChanges(base, { ...BASE, stageMoves }).stageMoves).toEqual(stageMoves);
  expect(toChanges(base, { ...BASE, pipeline, stageMoves }).stageMoves).toBeUndefined();
});
