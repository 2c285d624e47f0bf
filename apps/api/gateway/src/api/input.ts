import type { FieldIssue } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import type { z } from 'zod';

const MAX_ISSUES = 50;

/** Messages such as "Please enter a valid email address" stand alone; the others need their field's name. */
function summaryOf([first]: FieldIssue[]): string | undefined {
  if (!first) return undefined;
  return /^(Please|Password)/.test(first.message) || !first.path
    ? first.message
    : `${first.path}: ${first.message}`;
}

/** Checks one part of a request. What the schema does not declare is dropped. */
export function checked(schema: z.ZodType | undefined, value: unknown): unknown {
  if (!schema) return undefined;
  const result = schema.safeParse(value ?? {});
  if (result.success) return result.data;

  const issues = result.error.issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => ({ path: path.join('.'), message }));
  throw new Refusal('VALIDATION_FAILED', { issues, message: summaryOf(issues) });
}
