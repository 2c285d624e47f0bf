import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Segment, SEGMENT_SLOTS, slotsMeeting } from './segment';
import { demandsOf } from './signature';

const rowsOf = (segment) => Object.assign({}, ...segment.bands.map(({ rows }) => rows));
const anyStart = (...texts) => texts.map((text) => ({ text, isStart: true }));

test('whoever has the start of each word is let through, also after the segment was stored and added to', () => {
  const word = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 });
  const people = fc.uniqueArray(
    fc.record({
      place: fc.nat(SEGMENT_SLOTS - 1),
      jobId: word,
      searchTerms: fc.array(word, { minLength: 1 }),
    }),
    { selector: ({ place }) => place, minLength: 2 },
  );
  const property = fc.property(
    people,
    word,
    fc.integer({ min: 1, max: 9 }),
    ([first, ...rest], other, length) => {
      const slotOf = ({ place }) => 3 * SEGMENT_SLOTS + place;
      const earlier = new Segment(3);
      earlier.add(slotOf(first), first);
      const segment = new Segment(3, earlier.bands);
      for (const person of rest) segment.add(slotOf(person), person);
      const rows = rowsOf(segment);
      for (const person of [first, ...rest]) {
        const leads = person.searchTerms.map((term) => anyStart(other, term.slice(0, length)));
        expect(slotsMeeting(demandsOf(leads, person.jobId), 3, rows)).toContain(slotOf(person));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('of long resumes that each have one of two words, few but those with both are let through', () => {
  const filler = fc.sample(fc.stringMatching(/^[a-z]{3,10}$/), { seed: 1, numRuns: 3000 });
  const segment = new Segment(0);
  for (let slot = 0; slot < 1000; slot++) {
    const words = slot % 400 === 7 ? ['welder', 'payroll'] : [slot % 2 ? 'welder' : 'payroll'];
    segment.add(slot, { jobId: 'job', searchTerms: [...words, ...filler.slice(2 * slot, 2 * slot + 300)] });
  }
  const slots = slotsMeeting(demandsOf([anyStart('welder'), anyStart('payroll')]), 0, rowsOf(segment));
  expect(slots).toEqual(expect.arrayContaining([7, 407, 807]));
  expect(slots.length).toBeLessThan(50);
});
