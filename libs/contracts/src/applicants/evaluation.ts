import { z } from 'zod';
import { SCORE_CATEGORIES } from '../plain';

const score = z.number().min(0).max(100);
const category = z.enum(SCORE_CATEGORIES);
const importance = z.enum(['required', 'preferred']);

const evidence = z
  .object({ quote: z.string(), start: z.int(), end: z.int() })
  .describe('`quote` is the resume’s text from `start` to `end`, counted in UTF-16 units');
export type Evidence = z.output<typeof evidence>;

const judgedRequirement = z.object({
  id: z.string(),
  label: z.string(),
  category,
  importance,
  verdict: z.enum(['met', 'partial', 'missing']),
  note: z.string().optional(),
  evidence: z.array(evidence),
});
export type JudgedRequirement = z.output<typeof judgedRequirement>;

export const overallScore = z.object({ value: score, calculationMethod: z.string(), reasoning: z.string() });

export const aiEvaluation = z
  .object({
    overallScore,
    requirements: z.array(judgedRequirement),
    missedGates: z.array(z.string()).describe('Why automatic shortlisting is blocked, if it is'),
    categoryScores: z.array(z.object({ category, score, details: z.array(z.string()) })),
    confidence: z.object({
      value: score,
      factors: z.array(z.object({ factor: z.string(), explanation: z.string() })),
    }),
    evaluationCriteria: z.object({
      criteria: z.array(z.object({ name: z.string(), score, weight: score })),
    }),
    hiringRecommendation: z.object({
      reasoning: z.string(),
      keyFactors: z.array(z.object({ factor: z.string(), impact: z.number() })),
    }),
    contextualFeedback: z.object({
      strengths: z.array(z.object({ description: z.string(), category })),
      gaps: z.array(z.object({ description: z.string(), category, importance })),
      developmentAreas: z.array(
        z.object({ description: z.string(), area: category, priority: z.enum(['high', 'medium', 'low']) }),
      ),
    }),
  })
  .meta({ id: 'Evaluation' });
export type AiEvaluation = z.output<typeof aiEvaluation>;
