import type { AiEvaluation, Corrections, CriteriaWeights } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import { isContactField } from '@muster/contracts/plain';
import { phrase, type Phrase, type Unworded } from '@muster/wording';
import { examine } from './examine';
import type { JobToMatch } from './job/requirement';
import type { Judgement } from './judge/judge';
import { word } from './messages';
import type { ModelRuling } from './model/ruling';
import { missedGatesOf } from './report/gates';
import { overallOf, pointsOf, round, scoreCategories } from './report/scores';
import { detailsOf, feedbackOf, reasoningOf, recommendationOf } from './report/wording';
import { correctedJudgements } from './rulings/corrections';
import { withDisagreement, withModelRuling } from './rulings/model';
import { withOverrulings, type Overruling } from './rulings/overrulings';

/** What others have decided, from the weakest to the strongest. Each outranks the built-in method. */
export interface Rulings {
  model?: ModelRuling;
  corrections?: Corrections;
  overrulings?: Overruling[];
}

export interface EvaluationInput {
  resume: ReadResume;
  job: JobToMatch;
  weights: CriteriaWeights;
  now: Date;
  rulings?: Rulings;
}

/** An evaluation whose sentences are not yet in any language. This is what is stored. */
export type Assessment = Unworded<AiEvaluation>;

export const evaluate = (input: EvaluationInput): AiEvaluation => word<AiEvaluation>(assess(input), 'en');

function methodOf(judgements: Judgement[], { model, corrections = {} }: Rulings): Phrase {
  const byModel = model && judgements.some(({ judgedBy }) => judgedBy === 'model');
  const method = byModel ? phrase('methods.model', { model: model.model }) : phrase('methods.builtIn');
  const byPerson =
    !Object.keys(corrections).every(isContactField) || judgements.some(({ overruled }) => overruled);
  return byPerson ? phrase('methods.corrected', { method }) : method;
}

export function assess({ resume, job, weights, now, rulings = {} }: EvaluationInput): Assessment {
  const asRead = examine(resume, job, now);
  const { changed, struckOut, ...corrected } = correctedJudgements(asRead, resume, job, rulings.corrections);
  const byMachine = withModelRuling(asRead, rulings.model, struckOut);
  const judgements = withOverrulings(
    byMachine.map((judgement) => changed.get(judgement.id) ?? judgement),
    rulings.overrulings,
  );
  const scoreOf = (judged: Judgement[]): number => overallOf(scoreCategories(judged, weights));
  const confidence = rulings.model
    ? withDisagreement(corrected.confidence, scoreOf(byMachine), scoreOf(asRead.judgements))
    : corrected.confidence;
  const categories = scoreCategories(judgements, weights);
  const value = overallOf(categories);
  const missedGates = missedGatesOf(asRead.job, judgements);

  return {
    overallScore: {
      value,
      calculationMethod: methodOf(judgements, rulings),
      reasoning: reasoningOf(judgements),
    },
    requirements: judgements.map(({ requirement, credit, ...judged }) => judged),
    missedGates,
    flags: asRead.flags,
    categoryScores: categories.map((scored) => ({
      category: scored.category,
      score: round(scored.score),
      details: detailsOf(scored),
    })),
    confidence,
    evaluationCriteria: {
      criteria: categories.map(({ category, score, weight }) => ({
        name: phrase(`category.${category}`),
        category,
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
