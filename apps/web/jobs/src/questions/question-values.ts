import type { Routes, ScreeningQuestion } from '@muster/contracts';
import { CHOICE_TYPES, type QuestionType } from '@muster/contracts/plain';
import { newId } from '../new-id';

export interface QuestionValues {
  id: string;
  question: string;
  type: QuestionType;
  required: boolean;
  /** Kept while another type is chosen, so that changing back loses nothing. */
  options: { value: string; label: string }[];
  knockOut: { options: string[]; min: string; max: string };
  /** The default question, until someone rewords it. */
  onlyInUnitedStates?: boolean;
}

type QuestionBody = NonNullable<Routes['POST /jobs']['input']['body']['screeningQuestions']>[number];

export const YES_NO_VALUES = ['true', 'false'] as const;
export const NO_KNOCK_OUT: QuestionValues['knockOut'] = { options: [], min: '', max: '' };

/** Stored with the job and read by candidates, so it is not in the recruiter's language. */
export const WORK_AUTHORISATION: QuestionValues = {
  id: 'work-authorization',
  question: 'Are you legally authorized to work in the United States?',
  type: 'multiple_choice',
  required: true,
  options: [
    { value: 'yes', label: 'Yes' },
    { value: 'no', label: 'No' },
  ],
  knockOut: NO_KNOCK_OUT,
  onlyInUnitedStates: true,
};

export const hasOptions = (type: QuestionType): boolean => CHOICE_TYPES.includes(type);
export const hasBounds = (type: QuestionType): boolean => type === 'number' || type === 'date';

export const blankOption = (): QuestionValues['options'][number] => ({ value: newId(), label: '' });

export const blankQuestion = (): QuestionValues => ({
  id: newId(),
  question: '',
  type: 'text',
  required: false,
  options: [],
  knockOut: NO_KNOCK_OUT,
});

export function withType(question: QuestionValues, type: QuestionType): QuestionValues {
  const needsOptions = hasOptions(type) && question.options.length === 0;
  return {
    ...question,
    type,
    options: needsOptions ? [blankOption(), blankOption()] : question.options,
    knockOut: { ...question.knockOut, min: '', max: '' },
  };
}

export function toQuestionValues(saved: ScreeningQuestion): QuestionValues {
  const { id, question, type, required, options, optionValues, knockOut } = saved;
  return {
    id,
    question,
    type,
    required,
    options: hasOptions(type)
      ? options.map((label, index) => ({ value: optionValues[index] ?? label, label }))
      : [],
    knockOut: {
      options: knockOut?.options ?? [],
      min: String(knockOut?.min ?? ''),
      max: String(knockOut?.max ?? ''),
    },
  };
}

const filledOptions = ({ type, options }: QuestionValues): QuestionValues['options'] =>
  hasOptions(type) ? options.filter(({ label }) => label.trim()) : [];

export function toQuestionBody(values: QuestionValues): QuestionBody {
  const { id, question, type, required, knockOut } = values;
  const options = filledOptions(values);
  const answers = type === 'yes_no' ? YES_NO_VALUES : options.map(({ value }) => value);
  const chosen = answers.filter((value) => knockOut.options.includes(value));
  const [min, max] = [knockOut.min.trim(), knockOut.max.trim()];
  const knocksOut = chosen.length > 0 || min !== '' || max !== '';
  return {
    id,
    question,
    type,
    required,
    options,
    knockOut: knocksOut ? { options: chosen, min, max } : null,
  };
}

export interface QuestionProblems {
  question?: 'noWording';
  options?: 'noOptions' | 'sameOptions';
  min?: 'notNumber';
  max?: 'notNumber' | 'boundsReversed';
}

const isNumberOrBlank = (text: string): boolean => /^(-?\d+(\.\d+)?)?$/.test(text.trim());

export function problemsOf(values: QuestionValues): QuestionProblems {
  const { type, question } = values;
  const [min, max] = [values.knockOut.min.trim(), values.knockOut.max.trim()];
  const labels = filledOptions(values).map(({ label }) => label.trim().toLowerCase());
  const problems: QuestionProblems = {};
  if (!question.trim()) problems.question = 'noWording';
  if (hasOptions(type) && labels.length === 0) problems.options = 'noOptions';
  if (new Set(labels).size < labels.length) problems.options = 'sameOptions';
  if (min && max && (type === 'date' ? max < min : Number(max) < Number(min)))
    problems.max = 'boundsReversed';
  if (type === 'number' && !isNumberOrBlank(min)) problems.min = 'notNumber';
  if (type === 'number' && !isNumberOrBlank(max)) problems.max = 'notNumber';
  return problems;
}

export const isSound = (question: QuestionValues): boolean => Object.keys(problemsOf(question)).length === 0;
