import { ApiError } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';

/** Words for a failed call: the server's own where it gave any, else the fallback. */
export function useErrorMessage(): (error: unknown, fallback: string) => string {
  const t = useCommonStrings();
  return (error, fallback) => {
    if (!(error instanceof ApiError)) return fallback;
    if (error.status === 0) return t('errors.unreachable');
    return error.code === 'NO_ANSWER' ? fallback : error.message;
  };
}
