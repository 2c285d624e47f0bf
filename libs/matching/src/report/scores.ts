import type { CriteriaWeights, ScoreCategory } from '@muster/contracts';
import { SCORE_CATEGORIES } from '@muster/contracts/plain';
import type { Judgement } from '../judge/judge';

export interface CategoryScore {
  category: ScoreCategory;
  judgements: Judgement[];
  /** From 0 to 100, like `weight`. */
  score: number;
  weight: number;
}

const PREFERRED_WEIGHT = 0.4;
/** No resume retells every duty in an advert, so the first few count for most: half of them earn 71. */
const DUTY_CURVE = 1.8;
/** Nor does it name every skill that its writer has: half of them earn 59. */
const SKILL_CURVE = 1.3;
const CURVES: Partial<Record<ScoreCategory, number>> = { keywords: DUTY_CURVE, skills: SKILL_CURVE };
const MOST_TASKS = 4;

export const round = (value: number): number => Math.round(value * 10) / 10;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const weightOf = ({ importance }: Judgement): number => (importance === 'required' ? 1 : PREFERRED_WEIGHT);

/** A sentence that lists several tasks says more of the job than one that sets the scene. */
const sizeOf = ({ requirement }: Judgement): number =>
  requirement.kind === 'duty' ? Math.min(requirement.needs.length, MOST_TASKS) : 1;

function scoreOf(category: ScoreCategory, judgements: Judgement[]): number {
  const weights = judgements.map((judgement) => weightOf(judgement) * sizeOf(judgement));
  const share = sum(judgements.map(({ credit }, index) => credit * (weights[index] ?? 0))) / sum(weights);
  return 100 * (1 - (1 - Math.min(share, 1)) ** (CURVES[category] ?? 1));
}

/** The categories that the job asks about, with weights that total 100. */
export function scoreCategories(all: Judgement[], weights: CriteriaWeights): CategoryScore[] {
  const asked = SCORE_CATEGORIES.map((category) => {
    const judgements = all.filter((judgement) => judgement.category === category);
    // A lone "degree preferred" must not weigh as much as a degree that is required.
    const force = category === 'keywords' ? 1 : Math.max(0, ...judgements.map(weightOf));
    return { category, judgements, weight: weights[category] * force };
  }).filter(({ judgements }) => judgements.length > 0);
  const total = sum(asked.map(({ weight }) => weight));
  return asked.map(({ category, judgements, weight }) => ({
    category,
    judgements,
    score: scoreOf(category, judgements),
    weight: total > 0 ? (100 * weight) / total : 100 / asked.length,
  }));
}

export const pointsOf = ({ score, weight }: CategoryScore): number => (score * weight) / 100;

export const overallOf = (categories: CategoryScore[]): number => round(sum(categories.map(pointsOf)));
