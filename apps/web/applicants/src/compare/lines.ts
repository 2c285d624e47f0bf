import type { AiEvaluation, JudgedRequirement } from '@muster/contracts';
import { SCORE_CATEGORIES, type ScoreCategory } from '@muster/contracts/plain';

type Evaluations = (AiEvaluation | undefined)[];

/** One cell for each applicant, which is empty where they were not judged on it. */
interface Line<Cell> {
  cells: (Cell | undefined)[];
  differs: boolean;
}
export type RequirementLine = Line<JudgedRequirement> &
  Pick<JudgedRequirement, 'label' | 'importance'> & { key: string };
export type CategoryLine = Line<number> & { category: ScoreCategory };

/** An applicant without a score differs from nobody, or every line would. */
const differ = (evaluations: Evaluations, values: unknown[]): boolean =>
  new Set(values.filter((_, place) => evaluations[place])).size > 1;

/** By its words, so that two jobs that ask for the same thing share a line. */
const keyOf = ({ label }: JudgedRequirement): string => label.toLowerCase();

export function requirementLines(evaluations: Evaluations): RequirementLine[] {
  // A job may ask for the same words twice, as a skill and as a keyword.
  const keyed = evaluations.map((evaluation) => {
    const byKey = new Map<string, JudgedRequirement>();
    for (const requirement of evaluation?.requirements ?? [])
      byKey.set(byKey.has(keyOf(requirement)) ? requirement.id : keyOf(requirement), requirement);
    return byKey;
  });
  return [...new Map(keyed.flatMap((byKey) => [...byKey]))].map(([key, { label }]) => {
    const cells = keyed.map((byKey) => byKey.get(key));
    const importance = cells.some((cell) => cell?.importance === 'required') ? 'required' : 'preferred';
    return {
      key,
      label,
      importance,
      cells,
      differs: differ(
        evaluations,
        cells.map((cell) => cell?.verdict),
      ),
    };
  });
}

export function categoryLines(evaluations: Evaluations): CategoryLine[] {
  return SCORE_CATEGORIES.map((category) => {
    const cells = evaluations.map((evaluation) => {
      const score = evaluation?.categoryScores.find((scored) => scored.category === category)?.score;
      return score && Math.round(score);
    });
    return { category, cells, differs: differ(evaluations, cells) };
  }).filter(({ cells }) => cells.some((cell) => cell !== undefined));
}
