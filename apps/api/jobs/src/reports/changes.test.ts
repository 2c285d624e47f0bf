import { expect, test } from '@jest/globals';
import { APPLICANT_STATUSES } from '@muster/contracts';
import fc from 'fast-check';
import { changesIn } from './changes';

const START = Date.UTC(2026, 0, 1);
const NOW = new Date(START + 1e9);
const begun = (appliedAt: Date) => ({ position: -1, appliedAt, latest: { status: 'new', at: appliedAt } });

test('however a history is read in parts, each change is owed once and later than the one before', () => {
  const step = fc.record({
    status: fc.constantFrom(...APPLICANT_STATUSES),
    delay: fc.nat(3),
    isRead: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const moves = steps.map(({ status, delay }, position) => ({
        status,
        position,
        at: new Date(START + position + delay).toISOString(),
      }));
      let record = begun(new Date(START));
      const owed = [record.latest];
      for (const { position } of moves.filter(
        (_, index) => steps[index].isRead || index === moves.length - 1,
      )) {
        owed.push(...changesIn(moves.slice(0, position + 1), record, NOW));
        record = { ...record, position, latest: owed.at(-1) };
      }
      const statuses = ['new', ...steps.map(({ status }) => status)];
      expect(owed.map(({ status }) => status)).toEqual(
        statuses.filter((status, index) => status !== statuses[index - 1]),
      );
      expect(owed.slice(1).every(({ at }, index) => at > owed[index].at)).toBe(true);
    }),
    { seed: 9 },
  );
});

test('of an applicant who was already known, only the present status is owed', () => {
  const moves = ['new', 'shortlisted', 'interview'].map((status, position) => ({
    status,
    position,
    at: new Date(START + position).toISOString(),
  }));
  expect(changesIn(moves, begun(new Date(START + 1000)), NOW)).toEqual([{ status: 'interview', at: NOW }]);
});
