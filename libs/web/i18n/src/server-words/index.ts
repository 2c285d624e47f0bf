import type { FieldIssue } from '@muster/contracts';
import type { ErrorCode } from '@muster/contracts/plain';
import { registerStrings } from '../strings';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    server: { errors: Record<ErrorCode, string>; issues: Record<FieldIssue['code'], string> };
  }
}

// There is no English file: the server's own message is often more exact than its code.
const useStrings = registerStrings(
  'server',
  {},
  { es: () => import('./es.json'), fr: () => import('./fr.json'), de: () => import('./de.json') },
);

interface ServerWords {
  error(error: { code: ErrorCode; message: string }): string;
  /** `refusal` is the code of the whole failure, whose words may say more than that a value is invalid. */
  issue(issue: FieldIssue, refusal?: ErrorCode | 'NO_ANSWER'): string;
}

/** Translates what the server said by its code. Without a translation, the server's words stand as they are. */
export function useServerWords(): ServerWords {
  const t = useStrings();
  return {
    error: ({ code, message }) => t(`errors.${code}`, { defaultValue: '' }) || message,
    issue({ code, limit, message }, refusal = 'VALIDATION_FAILED') {
      const isExplained = code === 'invalid' && refusal !== 'VALIDATION_FAILED' && refusal !== 'NO_ANSWER';
      return t(isExplained ? `errors.${refusal}` : `issues.${code}`, { defaultValue: '', limit }) || message;
    },
  };
}
