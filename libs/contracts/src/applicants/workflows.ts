import { z } from 'zod';
import {
  blankable,
  id,
  instant,
  numeric,
  pathId,
  prose,
  requiredText,
  signature,
  text,
  vocabulary,
} from '../core/fields';
import {
  ACTION_TYPES,
  APPLICANT_STATUSES,
  CONDITION_FIELDS,
  ERRORS,
  INTERVIEW_TYPES,
  isOrdering,
  OPERATORS,
  operatorsFor,
  questionIdOf,
  RUN_STATES,
  STEP_REASONS,
  STEP_STATES,
  takesValue,
  TRIGGER_TYPES,
  WORKFLOW_LIMITS,
  type ErrorCode,
} from '../plain';
import { tagName, tagNames } from './changes';

const isNumber = (value: string): boolean => /^[-+]?\d+(\.\d+)?$/.test(value);

const conditionFields = z.object({
  field: requiredText(120)
    .refine(
      (field) => CONDITION_FIELDS.some((known) => known === field) || questionIdOf(field) !== undefined,
      `Expected one of ${CONDITION_FIELDS.join(', ')}, or answers.{id}`,
    )
    .describe(`${CONDITION_FIELDS.join(', ')}, or answers.{id}`),
  operator: z.enum(OPERATORS),
  value: blankable(
    z.union([text(200), z.number(), z.boolean()], 'Expected a number, or text of at most 200 characters'),
  ),
});
export type Condition = z.output<typeof conditionFields>;

/** A condition that could never be met is refused, rather than left to fail in silence. */
function faultOfValue({ field, operator, value: given = '' }: Condition): string | undefined {
  const value = String(given);
  if (!takesValue(operator)) return undefined;
  if (!value) return 'This condition needs a value';
  if (field === 'score') return isNumber(value) ? undefined : 'Expected a score as a number';
  if (isOrdering(operator) && !isNumber(value) && !z.iso.date().safeParse(value).success)
    return 'Expected a number, or a date as yyyy-MM-dd';
  if (
    field === 'status' &&
    operator.endsWith('equals') &&
    !APPLICANT_STATUSES.some((status) => status === value.toLowerCase())
  )
    return `Expected one of ${APPLICANT_STATUSES.join(', ')}`;
  return undefined;
}

const condition = conditionFields.superRefine((given, context) => {
  const { field, operator } = given;
  const [path, message] = operatorsFor(field).includes(operator)
    ? ['value', faultOfValue(given)]
    : ['operator', `${operator} does not apply to ${field}`];
  if (message) context.addIssue({ code: 'custom', path: [path], message });
});

const trigger = z
  .object({
    type: z.enum(TRIGGER_TYPES),
    conditions: z.array(condition).max(WORKFLOW_LIMITS.conditions).default([]).describe('All must be met'),
    days: blankable(numeric(z.int().min(1).max(WORKFLOW_LIMITS.daysInStage))).describe(
      'For `on_days_in_stage`',
    ),
  })
  .refine(({ type, days }) => type !== 'on_days_in_stage' || days !== undefined, {
    path: ['days'],
    message: 'This trigger needs a number of days',
  });
export type WorkflowTrigger = z.output<typeof trigger>;

const delay = z
  .preprocess(
    (hours: number | string | null) => hours || 0,
    numeric(z.number().min(0).max(WORKFLOW_LIMITS.delayHours)),
  )
  .default(0)
  .describe('Hours after the trigger. It may be a fraction');

const action = z.discriminatedUnion(
  'type',
  [
    z.object({
      type: z.literal('send_email'),
      config: z.object({ template: requiredText(100, 'Choose a template') }),
      delay,
    }),
    z.object({ type: z.enum(['add_tag', 'remove_tag']), config: z.object({ tag: tagName }), delay }),
    z.object({
      type: z.literal('move_to_stage'),
      config: z.object({ stage: requiredText(100, 'Choose a stage').describe('Its id or its name') }),
      delay,
    }),
    z.object({
      type: z.literal('schedule_interview'),
      config: z
        .object({
          duration: blankable(numeric(z.int().min(5).max(480))).describe(
            'Minutes. By default, the company’s',
          ),
          type: blankable(
            vocabulary(INTERVIEW_TYPES, {
              'in-person': 'inPerson',
              in_person: 'inPerson',
              onsite: 'inPerson',
            }),
          ),
          location: blankable(text(300)),
        })
        .default({}),
      delay,
    }),
    z.object({
      type: z.literal('auto_deny'),
      config: z.object({ reason: blankable(text(500)) }).default({}),
      delay,
    }),
  ],
  `Expected one of ${ACTION_TYPES.join(', ')}`,
);
export type WorkflowAction = z.output<typeof action>;

export const workflowFields = z.object({
  name: requiredText(100),
  description: prose(2000),
  trigger,
  actions: z.array(action).min(1, 'Add at least one action').max(WORKFLOW_LIMITS.actions),
  isActive: z.boolean(),
  job: z
    .preprocess(
      (job: string | { _id: string } | null) => (typeof job === 'object' ? job?._id : job) || null,
      pathId.nullable(),
    )
    .describe('Null for every job'),
  tags: tagNames.describe('Labels of the workflow itself'),
});
export type WorkflowFields = z.output<typeof workflowFields>;

// Answers are not checked again, so that a stricter rule never makes a stored workflow unreadable.
const stored = <T>(description: string): z.ZodType<T, T> =>
  z.custom<T>().meta({ type: 'object', description });
const storedAction = stored<WorkflowAction>('{ type, config, delay }');

export const workflow = z
  .object({
    _id: id,
    name: z.string(),
    description: z.string(),
    trigger: stored<WorkflowTrigger>('{ type, conditions, days }'),
    actions: z.array(storedAction),
    isActive: z.boolean(),
    company: id,
    job: id.nullable(),
    tags: z.array(z.string()),
    runs: z
      .object({ waiting: z.int(), failed: z.int() })
      .describe('How many have a step that waits, or that failed'),
    createdAt: instant,
    updatedAt: instant,
  })
  .meta({ id: 'Workflow' });
export type Workflow = z.output<typeof workflow>;

const check = z.object({
  condition: stored<Condition>('{ field, operator, value }'),
  found: z.string().describe('What the applicant had, cut to 200 characters'),
  isMet: z.boolean(),
});
export type ConditionCheck = z.output<typeof check>;

const outcome = z.object({
  state: z.enum(STEP_STATES),
  reason: z.enum(STEP_REASONS).optional().describe('Why it was skipped or cancelled'),
  error: z
    .object({ code: z.enum(Object.keys(ERRORS) as [ErrorCode]), message: z.string() })
    .optional()
    .describe('Why it failed'),
});
export type StepOutcome = z.output<typeof outcome>;

export const workflowRun = z
  .object({
    _id: id,
    workflowId: id,
    workflowName: z.string(),
    applicantId: id,
    applicantName: z.string().nullable().describe('Null once they are deleted'),
    jobId: id,
    trigger: z.enum([...TRIGGER_TYPES, 'manual']),
    by: signature.optional().describe('Who started it by hand'),
    depth: z.int().describe('1, or one more than the run that set it off'),
    state: z.enum(RUN_STATES),
    checks: z.array(check),
    steps: z
      .array(outcome.extend({ action: storedAction, dueAt: instant, endedAt: instant.optional() }))
      .describe('In the order in which they are taken'),
    createdAt: instant,
  })
  .meta({ id: 'WorkflowRun' });
export type WorkflowRun = z.output<typeof workflowRun>;

export const dryRunResult = z.object({
  matched: z.int().describe('Those who meet the conditions now'),
  pending: z.int().describe('Those of them for whom the workflow has never run'),
  isComplete: z.boolean().describe('False if only the newest 10,000 applicants were looked at'),
  applicants: z
    .array(
      z.object({
        _id: id,
        name: z.string(),
        jobTitle: z.string(),
        hasRun: z.boolean(),
        steps: z.array(outcome.extend({ action: storedAction })).describe('`done` for what would be done'),
      }),
    )
    .describe('The newest 50'),
});
export type DryRun = z.output<typeof dryRunResult>;

export const workflowChoices = z.object({
  jobs: z.array(z.object({ _id: id, title: z.string() })),
  stages: z.array(z.object({ id: z.string(), name: z.string() })),
  questions: z.array(
    z.object({
      id: z.string(),
      question: z.string(),
      type: z.string(),
      options: z.array(z.string()),
      optionValues: z.array(z.string()),
    }),
  ),
});
export type WorkflowChoices = z.output<typeof workflowChoices>;
