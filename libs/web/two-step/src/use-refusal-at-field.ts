import { ApiError } from '@muster/web/api';
import { useErrorMessage } from '@muster/web/ui';
import type { UseFormReturn } from 'react-hook-form';

export type Proof = Record<'password' | 'code', string>;

/** A `catch` handler that shows a wrong password or code at its field, and leaves any other failure to `Form`. */
export function useRefusalAtField(form: UseFormReturn<Proof>): (error: unknown) => void {
  const messageOf = useErrorMessage();
  return (error) => {
    const code = error instanceof ApiError && error.code;
    if (code !== 'WRONG_PASSWORD' && code !== 'TWO_STEP_CODE_WRONG') throw error;
    form.setError(
      code === 'WRONG_PASSWORD' ? 'password' : 'code',
      { message: messageOf(error, code) },
      { shouldFocus: true },
    );
  };
}
