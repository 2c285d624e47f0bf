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
  issue(issue: FieldIssue): string;
}

/** Translates what the server said by its code. Without a translation, the server's words stand as they are. */
export function useServerWords(): ServerWords {
  const t = useStrings();
  return {
    error: ({ code, message }) => t(`errors.${code}`, { defaultValue: '' }) || message,
    issue: ({ code, limit, message }) => t(`issues.${code}`, { defaultValue: '', limit }) || message,
  };
}
