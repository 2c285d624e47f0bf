import { z } from 'zod';
import { blankable, calendarDate, numeric, requiredText, text, vocabulary } from '../core/fields';
import { CHOICE_TYPES, LIMITS, QUESTION_TYPES } from '../plain';

const questionId = z.union([requiredText(100), z.int()]).transform(String);
const optionValue = z.union([text(200), z.number(), z.boolean()]).transform(String);

const option = z.union([
  text(200).transform((label) => ({ label, value: undefined })),
  z.object({ label: text(200), value: optionValue.optional() }),
]);

const bound = blankable(z.union([numeric(z.number()), calendarDate]));

const newKnockOut = z.object({
  options: z.array(optionValue).max(LIMITS.questionOptions).default([]).describe('By label or by value'),
  min: bound,
  max: bound,
});

export const newQuestion = z
  .object({
    id: questionId.optional(),
    _id: questionId.optional(),
    question: requiredText(500),
    required: z.boolean().default(false),
    type: vocabulary(QUESTION_TYPES, {
      select: 'multiple_choice',
      single_choice: 'multiple_choice',
      multiselect: 'multi_select',
      checkboxes: 'multi_select',
      boolean: 'yes_no',
      textarea: 'text',
      free_text: 'text',
    }).default('text'),
    options: z.array(option).max(LIMITS.questionOptions).default([]),
    optionValues: z.array(optionValue).default([]).describe('The values of options that are given as text'),
    knockOut: blankable(newKnockOut),
  })
  .refine(({ type, options }) => !CHOICE_TYPES.includes(type) || options.some(({ label }) => label), {
    path: ['options'],
    message: 'A choice needs at least one option',
  });
export type NewQuestion = z.output<typeof newQuestion>;

export const publicQuestion = z.object({
  id: z.string(),
  _id: z.string().describe('The same as `id`'),
  question: z.string(),
  required: z.boolean(),
  type: z.enum(QUESTION_TYPES),
  options: z.array(z.string()).describe('For `yes_no`, the two words in the job’s language'),
  optionValues: z.array(z.string()).describe('Each may be sent as an answer in place of its option'),
});
export type PublicQuestion = z.output<typeof publicQuestion>;

export const screeningQuestion = publicQuestion.extend({
  knockOut: z
    .object({
      options: z.array(z.string()).describe('Choosing any of these `optionValues` knocks out'),
      min: z.union([z.number(), z.string()]).optional().describe('A lower number or earlier date knocks out'),
      max: z.union([z.number(), z.string()]).optional().describe('A higher number or later date knocks out'),
    })
    .optional()
    .describe('The answers that block automatic shortlisting. They never reject'),
});
export type ScreeningQuestion = z.output<typeof screeningQuestion>;
