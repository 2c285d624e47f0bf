import { ApiError } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import type { ComponentProps, ReactNode } from 'react';
import { TextField } from '../forms/fields';

/** Whether a sign-in must be sent again, with a code. */
export const needsCode = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'TWO_STEP_CODE_REQUIRED';

/** Takes a code from the authenticator app, or a recovery code, which has letters. */
export function CodeField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  const t = useCommonStrings();
  return (
    <TextField
      label={t('signIn.code')}
      hint={t('signIn.codeHint')}
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={100}
      {...props}
    />
  );
}
