import { z } from 'zod';
import { requiredText, vocabulary } from '../core/fields';
import { APPLICANT_STATUSES, LIMITS } from '../plain';

export const stage = z
  .object({ id: z.string(), name: z.string(), status: z.enum(APPLICANT_STATUSES) })
  .meta({ id: 'Stage' });

// An id becomes part of a field's name in the counters.
export const stageId = z.string().regex(/^[\w-]{1,50}$/, 'Expected up to 50 letters, digits, - or _');

const newStage = z.object({
  id: stageId.optional().describe('Left out for a new stage'),
  name: requiredText(60),
  status: vocabulary(APPLICANT_STATUSES),
});
export type NewStage = z.output<typeof newStage>;

export const newPipeline = z
  .array(newStage)
  .max(LIMITS.pipelineStages)
  .superRefine((stages, context) => {
    const seen = new Set<string>();
    stages.forEach(({ id, name }, index) => {
      const keys = { name: `name:${name.toLowerCase()}`, id: id && `id:${id}` };
      for (const [field, key] of Object.entries(keys)) {
        if (key && seen.has(key))
          context.addIssue({
            code: 'custom',
            path: [index, field],
            message: `Two stages have this ${field}`,
          });
        if (key) seen.add(key);
      }
    });
  })
  .describe(
    'Stages are put in the order of their statuses. A status that has none is given its standard one',
  );
