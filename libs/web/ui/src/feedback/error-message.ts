import { ApiError } from '@muster/web/api';
import { useCommonStrings, useServerWords } from '@muster/web/i18n';

/** Words for a failed call: what the server said, in the user's language, or else the fallback. */
export function useErrorMessage(): (error: unknown, fallback: string) => string {
  const t = useCommonStrings();
  const words = useServerWords();
  return (error, fallback) => {
    if (!(error instanceof ApiError)) return fallback;
    const { status, code, message, issues } = error;
    if (status === 0) return t('errors.unreachable');
    if (code === 'NO_ANSWER') return fallback;

    const translated = words.error({ code, message });
    const [first] = issues;
    // The server's own summary names the first field, which its code alone does not.
    return translated !== message && first?.path
      ? t('errors.atField', { message: translated, field: first.path, issue: words.issue(first) })
      : translated;
  };
}
