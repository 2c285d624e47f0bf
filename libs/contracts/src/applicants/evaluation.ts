import { z } from 'zod';
import { id, instant, signature } from '../core/fields';
import { EVALUATION_TRIGGERS, MODEL_FAILURES, SCORE_CATEGORIES, VERDICTS } from '../plain';

const score = z.number().min(0).max(100);
const category = z.enum(SCORE_CATEGORIES);
const importance = z.enum(['required', 'preferred']);

const person = z.object({ userId: id, name: z.string() });

const evidence = z
  .object({ quote: z.string(), start: z.int(), end: z.int() })
  .describe('`quote` is the resume’s text from `start` to `end`, counted in UTF-16 units');
export type Evidence = z.output<typeof evidence>;

const judgedRequirement = z.object({
  id: z.string().describe('The same for as long as the job asks for the same thing'),
  label: z.string(),
  category,
  importance,
  verdict: z.enum(VERDICTS),
  note: z.string().optional(),
  evidence: z.array(evidence),
  judgedBy: z.enum(['built-in', 'model', 'person']),
  overruled: z.object({ from: z.enum(VERDICTS), by: person, reason: z.string(), at: instant }).optional(),
});
export type JudgedRequirement = z.output<typeof judgedRequirement>;

export const overallScore = z.object({ value: score, calculationMethod: z.string(), reasoning: z.string() });

export const aiEvaluation = z
  .object({
    overallScore,
    requirements: z.array(judgedRequirement),
    missedGates: z.array(z.string()).describe('Why automatic shortlisting is blocked, if it is'),
    flags: z
      .array(
        z.object({
          kind: z.enum(['instructions', 'pasted-advert', 'keyword-stuffing']),
          description: z.string(),
          evidence: z.array(evidence),
        }),
      )
      .describe('Text that tries to sway the score, and earned nothing'),
    categoryScores: z.array(z.object({ category, score, details: z.array(z.string()) })),
    confidence: z.object({
      value: score,
      factors: z.array(z.object({ factor: z.string(), explanation: z.string() })),
    }),
    evaluationCriteria: z.object({
      criteria: z.array(z.object({ name: z.string(), category, score, weight: score })),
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

export const evaluationBasis = z
  .object({
    at: instant,
    trigger: z.enum(EVALUATION_TRIGGERS),
    by: signature.optional().describe('Who corrected or overruled'),
    methodVersion: z.int(),
    criteriaVersion: z.int().describe('The job’s, at the time'),
    weights: z.record(category, z.number()),
    model: z.string().optional().describe('The language model that judged, if one did'),
    fallback: z
      .enum([...MODEL_FAILURES, 'capped'])
      .optional()
      .describe('Why the built-in method stood in for the model'),
  })
  .meta({ id: 'EvaluationBasis' });
export type EvaluationBasis = z.output<typeof evaluationBasis>;
