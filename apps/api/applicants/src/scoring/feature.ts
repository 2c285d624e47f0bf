import type { Feature } from '@muster/server/service';
import { evaluationCollection, EarlierEvaluations } from './earlier-evaluations';
import { EvaluationController } from './evaluation.controller';
import { modelUsageCollection, ModelJudge } from './model-judge';
import { rescoringCollection, RescoringController } from './rescoring.controller';
import { Scores } from './scores';

export const scoring: Feature = {
  collections: [rescoringCollection, evaluationCollection, modelUsageCollection],
  controllers: [RescoringController, EvaluationController],
  providers: [Scores, EarlierEvaluations, ModelJudge],
};
