import { bareState } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import {
  Center,
  EntryPage,
  Notice,
  Spinner,
  Text,
  useErrorMessage,
  useLocation,
  useNavigate,
} from '@muster/web/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useStrings } from '../strings';

const DELAY_MS = { success: 100, error: 3000 };

const exchanges = new Map<string, Promise<unknown>>();

/** A code works once, however often the page is mounted. */
function exchange(code: string, state: string, employer?: string): Promise<unknown> {
  const answer =
    exchanges.get(code) ??
    api('POST /indeed/callback', { body: { code, state: bareState(state), employer } });
  exchanges.set(code, answer);
  return answer;
}

/** Where Indeed sends the browser back to. */
export function OAuthCallbackPage(): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const navigate = useNavigate();
  const { search } = useLocation();
  const [{ code, state, employer, error, error_description }] = useState(() =>
    Object.fromEntries(new URLSearchParams(search)),
  );
  const [outcome, setOutcome] = useState<'connected' | { thrown: unknown }>();

  useEffect(() => {
    // So that neither a reload nor the history has the code.
    history.replaceState(history.state, '', location.pathname);
    if (error || !code || !state) return;
    exchange(code, state, employer).then(
      () => setOutcome('connected'),
      (thrown: unknown) => setOutcome({ thrown }),
    );
  }, [code, state, employer, error]);

  function problemOf(): string | undefined {
    if (error) return error_description || t('oauth.refused');
    if (!code || !state) return t('oauth.missing');
    return typeof outcome === 'object' ? messageOf(outcome.thrown, t('oauth.failed')) : undefined;
  }
  const problem = problemOf();

  useEffect(() => {
    if (!problem && outcome !== 'connected') return;
    const query = new URLSearchParams(
      problem ? { indeed: 'error', message: problem } : { indeed: 'success' },
    );
    const leave = (): void => void navigate(`/settings?${String(query)}`, { replace: true });
    const timer = setTimeout(leave, problem ? DELAY_MS.error : DELAY_MS.success);
    return () => clearTimeout(timer);
  }, [problem, outcome, navigate]);

  return (
    <EntryPage title={t('oauth.title')}>
      {problem ? (
        <>
          <Notice tone="error" role="alert" overflowWrap="anywhere">
            {problem}
          </Notice>
          <Text mt="4" color="fg.muted" textAlign="center">
            {t('oauth.redirecting')}
          </Text>
        </>
      ) : (
        <Center role="status" gap="3">
          <Spinner size="sm" flexShrink="0" />
          {t('oauth.completing')}
        </Center>
      )}
    </EntryPage>
  );
}
