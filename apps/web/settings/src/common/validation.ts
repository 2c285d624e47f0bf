import { EMAIL_PATTERN, type ErrorCode } from '@muster/contracts/plain';
import { ApiError } from '@muster/web/api';
import { useErrorMessage } from '@muster/web/ui';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';

type Rule = (text: string) => true | string;

export const isEmail =
  (message: string): Rule =>
  (text) =>
    EMAIL_PATTERN.test(text.trim()) || message;

export const isWholeNumber =
  ({ min, max }: { min: number; max: number }, message: string): Rule =>
  (text) =>
    (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) || message;

/** A `catch` handler that shows these refusals at their fields, and leaves any other failure to `Form`. */
export function useRefusalsAtFields<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  fields: Partial<Record<ErrorCode | 'NO_ANSWER', Path<Values>>>,
): (error: unknown) => void {
  const messageOf = useErrorMessage();
  return (error) => {
    const field = error instanceof ApiError && fields[error.code];
    if (!field) throw error;
    form.setError(field, { message: messageOf(error, error.message) }, { shouldFocus: true });
  };
}
