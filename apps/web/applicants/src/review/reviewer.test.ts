import { expect, test } from '@jest/globals';
import { STANDARD_PIPELINE } from '@muster/contracts/plain';
import fc from 'fast-check';
import { nextStage } from './next-stage';
import { Reviewer } from './reviewer';
import { NEW_RUN, outcomesOf } from './run';

const IDS = Array.from({ length: 40 }, (_, place) => `a${String(place).padStart(2, '0')}`);
const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A list of those in Reviewing, three to a page. `delay` stands for the network. */
function review(delay = async () => {}) {
  const histories = new Map(IDS.map((id) => [id, ['reviewing']]));
  const cache = new Map();
  const problems = [];
  const unmailed = [];
  const read = (id) => {
    const stage = histories.get(id).at(-1);
    cache.set(id, { _id: id, pipeline: STANDARD_PIPELINE, status: { current: stage, stage: { id: stage } } });
  };
  const ports = {
    async list(cursor = '') {
      await delay();
      const rest = IDS.filter((id) => id > cursor && histories.get(id).at(-1) === 'reviewing');
      const data = rest.slice(0, 3).map((_id) => ({ _id }));
      return {
        data,
        page: { total: rest.length, totalIsExact: true, nextCursor: rest.length > 3 ? rest[2] : null },
      };
    },
    shown: (id) => cache.get(id),
    load: (id) => delay().then(() => read(id)),
    async move({ applicant: { _id: id, status }, stage, notify }) {
      await delay();
      if (histories.get(id).at(-1) !== status.stage.id) return false;
      histories.get(id).push(stage.id);
      if (notify === false) unmailed.push(id);
      read(id);
      return true;
    },
    async undo(id) {
      await delay();
      histories.get(id).pop();
      read(id);
      return true;
    },
    explain: (problem) => problems.push(problem),
  };
  const reviewer = new Reviewer(NEW_RUN, '', ports);
  const slowly = async (...types) => {
    for (const type of types) {
      reviewer.send({ type });
      await settled();
    }
  };
  return { reviewer, histories, problems, unmailed, slowly, read };
}

test('a rejection is mailed unless that one was switched off', async () => {
  const { slowly, unmailed, histories } = review();
  await slowly('reject', 'toggleMail', 'reject', 'reject', 'reject', 'toggleMail', 'reject', 'reject');
  expect(IDS.slice(0, 3).map((id) => histories.get(id).at(-1))).toEqual(Array(3).fill('rejected'));
  expect(unmailed).toEqual(['a00']);
});

test('quick keys on a slow network do just what slow keys do', async () => {
  const keys = fc.array(fc.constantFrom('advance', 'advance', 'reject', 'reject', 'skip', 'back', 'undo'), {
    maxLength: 30,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(keys, fc.scheduler(), async (pressed, network) => {
      const slow = review();
      const types = ['advance', 'advance', ...pressed];
      await slow.slowly(...types);
      fc.pre(slow.problems.length === 0);

      const quick = review(() => network.schedule(Promise.resolve()));
      for (const type of types) quick.reviewer.send({ type });
      await network.waitIdle();
      await settled();

      expect(quick.histories).toEqual(slow.histories);
      expect(quick.reviewer.state.run.place).toBe(slow.reviewer.state.run.place);
      expect(quick.reviewer.state.run.decisions).toEqual(slow.reviewer.state.run.decisions);
    }),
    { seed: 6, numRuns: 150 },
  );
});

test('it pages through everyone once while they leave the filter', async () => {
  const { reviewer, slowly } = review();
  await slowly(...IDS.map(() => 'advance'));
  expect(reviewer.state.run).toMatchObject({ total: 40, place: 40, cursor: null });
  expect(outcomesOf(reviewer.state.run)).toEqual({ advanced: IDS, rejected: [], skipped: [] });
});

test('the undo of a refused move leaves the move before it alone', async () => {
  const { reviewer, histories, slowly, read } = review();
  await slowly('advance');
  read('a01');
  histories.get('a01').push('offer');
  await slowly('advance', 'undo');
  expect([histories.get('a00').at(-1), histories.get('a01').at(-1)]).toEqual(['shortlisted', 'offer']);
  expect(reviewer.state.run.place).toBe(1);
});

test('keys behind one that cannot be obeyed are not applied to the same person', async () => {
  const { reviewer, histories, problems } = review();
  await reviewer.readAhead();
  histories.get('a00').push('hired');
  for (const type of ['advance', 'reject', 'reject']) reviewer.send({ type });
  await settled();
  expect([histories.get('a00').at(-1), problems]).toEqual(['hired', ['noNextStage']]);
});

test.each([
  ['new', 'new', 'shortlisted'],
  ['rejected', 'rejected', 'shortlisted'],
  ['interview', 'interview', 'panel'],
  ['interview', 'panel', 'offer'],
  ['hired', 'hired', undefined],
  ['withdrawn', 'withdrawn', undefined],
])('from %s, in the stage %s, advancing leads to %s', (status, stageId, next) => {
  const pipeline = STANDARD_PIPELINE.toSpliced(4, 0, { id: 'panel', name: 'Panel', status: 'interview' });
  expect(nextStage(pipeline, status, stageId)?.id).toBe(next);
});
