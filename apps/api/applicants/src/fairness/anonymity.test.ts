import { describe, expect, test } from '@jest/globals';
import { ETHNICITIES, SEXES } from '@muster/contracts';
import fc from 'fast-check';
import { DEEPEST, NOWHERE, placeOf, release } from './batches';
import { reportOf } from './report';

const GROUPS = [...SEXES, 'unknown'].flatMap((sex) =>
  [...ETHNICITIES, 'unknown'].map((ethnicity) => `${sex}:${ethnicity}`),
);

/** Keys are a group, with the depth and whether above the median where they matter. */
const reportFor = (people) =>
  reportOf({
    scores: {},
    places: Object.fromEntries(
      Object.entries<number>(people)
        .filter(([, count]) => count > 0)
        .map(([key, count]) => [key.includes(' ') ? key : `${key} 1 false`, count]),
    ),
  });

const sizesIn = ({ groups, unknown, notShown }) => ({
  ...Object.fromEntries(
    groups
      .filter(({ figures }) => figures)
      .map(({ sex, ethnicity, figures }) => [[sex, ethnicity].filter(Boolean).join(':'), figures.applicants]),
  ),
  unknown,
  notShown,
});

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** By elimination in whole numbers, and so by other means than the report's own. */
function rankOf([first, ...rest]: number[][]) {
  if (!first) return 0;
  const pivot = first.findIndex(Boolean);
  if (pivot < 0) return rankOf(rest);
  const reduced = rest.map((row) =>
    row[pivot] ? row.map((value, at) => value * first[pivot] - first[at] * row[pivot]) : row,
  );
  return 1 + rankOf(reduced);
}

describe('small groups', () => {
  test('hide among the unknown, and take another group with them only where there are too few of those', () => {
    const people = {
      'male:white': 40,
      'male:black': 20,
      'male:asian': 9,
      'male:pacific-islander': 2,
      unasked: 100,
    };
    const byEthnicity = (more) => sizesIn(reportFor({ ...people, ...more }).measures[0].breakdowns.ethnicity);
    expect(byEthnicity({ 'male:unknown': 3 })).toEqual({
      white: 40,
      black: 20,
      asian: 9,
      unknown: null,
      notShown: 105,
    });
    // The 100 who were never asked are no cover, since the reader knows who they are.
    expect(byEthnicity({})).toEqual({ white: 40, black: 20, unknown: 100, notShown: 111 });
  });

  test('a few who decline hide nothing', () => {
    const { sex } = reportFor({ 'female:white': 30, 'male:white': 28, 'unknown:unknown': 2 }).measures[0]
      .breakdowns;
    expect(sizesIn(sex)).toEqual({ female: 30, male: 28, unknown: 2, notShown: 2 });
  });

  test('cannot be worked out from any sum or difference of the counts shown', () => {
    const size = fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 5, max: 40 }));
    const isIn = (group, { sex = '', ethnicity = '' }) =>
      (!sex || group.split(':')[0] === sex) && (!ethnicity || group.split(':')[1] === ethnicity);
    let checked = 0;

    const holds = (sizes) => {
      const people = Object.fromEntries<number>(GROUPS.map((group, at) => [group, sizes[at]]));
      const filled = GROUPS.filter((group) => people[group] > 0);
      const rowOf = (has) => filled.map((group) => Number(has(group)));
      const sizeOf = (groups) => sum(groups.map((group) => people[group]));
      const breakdowns = Object.values(reportFor(people).measures[0].breakdowns ?? {});
      const shown = breakdowns.flatMap(({ groups, unknown }) => [
        rowOf(() => true),
        ...groups.filter(({ figures }) => figures).map((category) => rowOf((group) => isIn(group, category))),
        ...(unknown === null ? [] : [rowOf((group) => !groups.some((category) => isIn(group, category)))]),
      ]);
      const small = breakdowns
        .flatMap(({ groups }) => groups.map((category) => filled.filter((group) => isIn(group, category))))
        .filter((groups) => sizeOf(groups) < 5)
        .flat();
      const fewPeople = filled.reduce(
        (sets, group) => [...sets, ...sets.map((set) => [...set, group]).filter((set) => sizeOf(set) < 5)],
        [[]] as string[][],
      );
      const rank = rankOf(shown);
      const secrets = fewPeople.filter((set) => set.some((group) => small.includes(group)));
      checked += secrets.length;
      return secrets.every((set) => rankOf([...shown, rowOf((group) => set.includes(group))]) > rank);
    };
    fc.assert(fc.property(fc.array(size, { minLength: 24, maxLength: 24 }), holds), { seed: 10 });
    expect(checked).toBeGreaterThan(500);
  });

  test('a stage is hidden while it tells of fewer than five', () => {
    const shownFor = (people) =>
      reportFor({ 'male:white': 20, 'female:white': 20, ...people })
        .measures.filter(({ breakdowns }) => breakdowns)
        .map(({ measure }) => measure);
    // Six hires of seven offers would name the group of the seventh.
    expect(shownFor({ 'male:white 5 false': 6, 'female:white 4 false': 1, 'male:white 3 false': 8 })).toEqual(
      ['score', 'shortlisted', 'interview', 'hired'],
    );
    // So would a shortlist of all who scored above the median, but for one.
    expect(shownFor({ 'male:white 2 true': 9, 'female:white 1 true': 1 })).not.toContain('shortlisted');
    expect(
      reportFor({ 'male:white': 4, unasked: 90 }).measures.filter(({ breakdowns }) => breakdowns),
    ).toEqual([]);
  });
});

test('a figure changes by five people or by none, and is never five behind', () => {
  const change = fc.record({
    person: fc.nat(29),
    depth: fc.nat(DEEPEST),
    score: fc.option(fc.nat(10)),
    median: fc.nat(10),
  });
  const figures = [
    ...Array.from({ length: DEEPEST }, (_, at) => (place) => place.depth > at),
    (place) => place.isAboveMedian,
  ];
  let releases = 0;

  const holds = (changes) => {
    let standings = Array.from({ length: 30 }, (_, at) => ({
      group: at < 5 ? 'unasked' : 'female:asian',
      depth: 0,
      score: null,
      counted: NOWHERE,
    }));
    for (const { person, depth, score, median } of changes) {
      const before = standings.with(person, { ...standings[person], depth, score: depth ? score : null });
      standings = release(before, median);
      const asked = standings.slice(5);
      for (const figure of figures) {
        const changed = asked.filter(({ counted }, at) => figure(counted) !== figure(before[at + 5].counted));
        if (changed.length > 0) releases++;
        if (changed.length > 0 && changed.length < 5) return false;
      }
      const behind = standings.filter(
        (each) => JSON.stringify(each.counted) !== JSON.stringify(placeOf(each, median)),
      );
      const newcomers = asked.filter(({ counted, depth }) => counted.depth === 0 && depth > 0);
      if (behind.some(({ group }) => group === 'unasked')) return false;
      if (newcomers.length >= 5 || behind.length > 4 * figures.length) return false;
      if (standings.some(({ counted }) => counted.depth === 0 && counted.isAboveMedian)) return false;
    }
    return true;
  };
  fc.assert(fc.property(fc.array(change, { minLength: 60, maxLength: 120 }), holds), {
    seed: 10,
    numRuns: 25,
  });
  expect(releases).toBeGreaterThan(200);
});
