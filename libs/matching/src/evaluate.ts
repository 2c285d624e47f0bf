import type { AiEvaluation, CriteriaWeights } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import { phrase, type Unworded } from '@muster/wording';
import type { JobToMatch } from './job/requirement';
import { requirementsOf } from './job/requirements';
import { tidyJob } from './job/tidy';
import type { Profile } from './judge/finding';
import { judge } from './judge/judge';
import { word } from './messages';
import { confidenceOf } from './report/confidence';
import { missedGatesOf } from './report/gates';
import { overallOf, pointsOf, round, scoreCategories } from './report/scores';
import { detailsOf, feedbackOf, reasoningOf, recommendationOf } from './report/wording';
import { careerOf } from './resume/career';
import { passagesOf } from './resume/passages';

export interface EvaluationInput {
  resume: ReadResume;
  job: JobToMatch;
  weights: CriteriaWeights;
  now: Date;
}

const IN_THE_TRADE = 0.45;

/** An evaluation whose sentences are not yet in any language. This is what is stored. */
export type Assessment = Unworded<AiEvaluation>;

export const evaluate = (input: EvaluationInput): AiEvaluation => word<AiEvaluation>(assess(input), 'en');

export function assess({ resume, job: advertised, weights, now }: EvaluationInput): Assessment {
  const job = tidyJob(advertised);
  const requirements = requirementsOf(job);
  const passages = passagesOf(resume, now);
  const roles = careerOf(resume.parsedData.experience, passages, job.title, requirements);
  const profile: Profile = {
    passages,
    roles,
    now,
    inTheTrade: roles.some(({ relevance }) => relevance >= IN_THE_TRADE),
  };

  const judgements = judge(requirements, profile);
  const categories = scoreCategories(judgements, weights);
  const value = overallOf(categories);
  const missedGates = missedGatesOf(job, judgements);
  const confidence = confidenceOf(job, requirements, profile);

  return {
    overallScore: { value, calculationMethod: phrase('method'), reasoning: reasoningOf(judgements) },
    requirements: judgements.map(({ requirement, credit, ...judged }) => judged),
    missedGates,
    categoryScores: categories.map((scored) => ({
      category: scored.category,
      score: round(scored.score),
      details: detailsOf(scored),
    })),
    confidence,
    evaluationCriteria: {
      criteria: categories.map(({ category, score, weight }) => ({
        name: phrase(`category.${category}`),
        score: round(score),
        weight: round(weight),
      })),
    },
    hiringRecommendation: {
      reasoning: recommendationOf(value, confidence.value, missedGates),
      keyFactors: categories
        .map((scored) => ({ factor: phrase(`category.${scored.category}`), impact: round(pointsOf(scored)) }))
        .sort((a, b) => b.impact - a.impact),
    },
    contextualFeedback: feedbackOf(judgements),
  };
}
