import { z } from 'zod';

const finding = z.object({
  severity: z.enum(['error', 'warning']),
  code: z.enum([
    'empty',
    'syntax',
    'doctype',
    'missing',
    'advised',
    'expected',
    'duplicate',
    'repeated',
    'unknown',
    'too-long',
    'too-large',
    'no-jobs',
    'no-cdata',
    'markup',
    'entity',
    'title',
    'no-source',
    'not-encoded',
    'not-https',
    'no-apply',
    'too-many',
    'many',
    'demographic',
    'contact',
    'condition',
    'range',
    'convert',
    'wrap',
  ]),
  line: z.int().optional(),
  job: z.string().optional().describe('Its place in the feed, its title and its reference'),
  question: z.string().optional().describe('Its place in the list, and its id'),
  element: z.string().optional(),
  value: z.string().optional(),
  expected: z.string().optional(),
  limit: z.int().optional(),
});
export type Finding = z.output<typeof finding>;

export const validation = z
  .object({
    isValid: z.boolean().describe('There is no error, although there may be warnings'),
    errors: z.array(z.string()).describe('The first 200, in English'),
    warnings: z.array(z.string()),
    errorCount: z.int(),
    warningCount: z.int(),
    findings: z.array(finding).describe('`errors` and `warnings`, as data'),
    requiredElements: z
      .array(z.object({ name: z.string(), present: z.boolean() }))
      .describe('`present` if every job or question that was read has it, and at least one was read'),
    jobCount: z.int().optional(),
    questionCount: z.int().optional(),
    converted: z.string().optional().describe('Questions in another shape, as Indeed reads them'),
  })
  .meta({ id: 'IndeedValidation' });
export type Validation = z.output<typeof validation>;
