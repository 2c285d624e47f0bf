import type { FieldIssue } from '@muster/contracts';
import { Refusal } from './refusal';
import type { z } from 'zod';

const MAX_ISSUES = 50;

/** Messages such as "Please enter a valid email address" stand alone; the others need their field's name. */
function summaryOf([first]: FieldIssue[]): string | undefined {
  if (!first) return undefined;
  return /^(Please|Password)/.test(first.message) || !first.path
    ? first.message
    : `${first.path}: ${first.message}`;
}

function describe(issue: z.core.$ZodIssue): FieldIssue {
  const described = { path: issue.path.join('.'), message: issue.message };
  if (issue.input === undefined || issue.input === '') return { ...described, code: 'required' };
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return { ...described, code: 'invalid' };

  const isLength = issue.origin === 'string' || issue.origin === 'array';
  return issue.code === 'too_small'
    ? { ...described, code: isLength ? 'too_short' : 'too_small', limit: Number(issue.minimum) }
    : { ...described, code: isLength ? 'too_long' : 'too_big', limit: Number(issue.maximum) };
}

function plainerMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'This field is required';
  const wantsNumber = issue.code === 'invalid_type' && issue.expected === 'number';
  return wantsNumber ? 'Expected a number in plain digits, such as 80000 or 22.5' : undefined;
}

/** Checks one part of a request. What the schema does not declare is dropped. */
export function checked<S extends z.ZodType>(schema: S, value: unknown): z.output<S> {
  const result = schema.safeParse(value ?? {}, { error: plainerMessage, reportInput: true });
  if (result.success) return result.data;

  const issues = result.error.issues.slice(0, MAX_ISSUES).map(describe);
  throw new Refusal('VALIDATION_FAILED', { issues, message: summaryOf(issues) });
}
