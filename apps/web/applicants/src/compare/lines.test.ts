import { expect, test } from '@jest/globals';
import { categoryLines, requirementLines } from './lines';

const judged = (verdicts, skills) => ({
  requirements: Object.entries(verdicts).map(([label, verdict]) => ({ id: `id ${label}`, label, verdict })),
  categoryScores: [{ category: 'skills', score: skills }],
});

test('two jobs share the lines that both ask for, and an unscored applicant makes no difference', () => {
  const evaluations = [
    judged({ Triage: 'met', BLS: 'met' }, 79.6),
    undefined,
    judged({ triage: 'met', SQL: 'missing' }, 80.2),
  ];

  expect(
    requirementLines(evaluations).map(({ key, cells, differs }) => [
      key,
      cells.map((cell) => cell?.verdict),
      differs,
    ]),
  ).toEqual([
    ['triage', ['met', undefined, 'met'], false],
    ['bls', ['met', undefined, undefined], true],
    ['sql', [undefined, undefined, 'missing'], true],
  ]);
  expect(categoryLines(evaluations)).toEqual([
    { category: 'skills', cells: [80, undefined, 80], differs: false },
  ]);
});
