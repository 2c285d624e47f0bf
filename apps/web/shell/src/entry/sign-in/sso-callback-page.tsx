import { ERRORS } from '@muster/contracts/plain';
import { ApiError, publicApi, tokenStore } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { loadSession, useSession } from '@muster/web/session';
import {
  Button,
  Center,
  CodeField,
  EntryPage,
  Form,
  isFilled,
  LinkButton,
  needsCode,
  Spinner,
  useErrorMessage,
  useLocation,
  useNavigate,
} from '@muster/web/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { OutcomePage } from '../outcome-page';
import { forgetAttempt, storedAttempt } from './attempt';
import { useStrings } from './strings';

const { status, message } = ERRORS.SSO_ATTEMPT_INVALID;

function CodeForm({ onCode }: { onCode(code: string): Promise<void> }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm({ defaultValues: { code: '' } });
  return (
    <Form form={form} onSubmit={({ code }) => onCode(code)} failure={t('failed')}>
      <CodeField
        autoFocus
        error={form.formState.errors.code}
        {...form.register('code', { validate: isFilled(common('form.required')) })}
      />
      <Button type="submit" variant="solid" size="md" busy={form.formState.isSubmitting}>
        {common('signIn.submit')}
      </Button>
    </Form>
  );
}

/** Where the provider sends the browser back. */
export function SsoCallbackPage(): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const navigate = useNavigate();
  const isSignedIn = useSession((session) => session.status === 'signed-in');
  const { pathname, search } = useLocation();
  const answer = location.origin + pathname + search;
  const [attempt] = useState(storedAttempt);
  const [failure, setFailure] = useState<unknown>();
  const returnTo = attempt?.returnTo ?? '/dashboard';

  async function finish(code?: string): Promise<void> {
    if (!attempt) throw new ApiError(message, status, 'SSO_ATTEMPT_INVALID');
    const { token } = await publicApi('POST /auth/sso/finish', {
      body: { answer, verifier: attempt.verifier, code },
    });
    forgetAttempt();
    tokenStore.set(token);
    void loadSession();
    await navigate(returnTo, { replace: true });
  }

  function leaveIfFinal(error: unknown): void {
    if (!(error instanceof ApiError && error.code.startsWith('SSO_'))) throw error;
    setFailure(error);
  }

  // The provider's code works once, and React may run an effect twice.
  const hasBegun = useRef(false);
  const begin = useEffectEvent(() => void finish().catch(setFailure));
  useEffect(() => {
    if (!hasBegun.current) begin();
    hasBegun.current = true;
  }, []);

  if (needsCode(failure)) {
    return (
      <EntryPage title={t('secondStep')}>
        <CodeForm onCode={(code) => finish(code).catch(leaveIfFinal)} />
      </EntryPage>
    );
  }
  if (failure) {
    return (
      <OutcomePage title={t('failed')} tone="error" message={messageOf(failure, t('failed'))}>
        <LinkButton to="/sso" state={{ returnTo }} variant="solid" size="md">
          {t('again')}
        </LinkButton>
        <LinkButton to={isSignedIn ? returnTo : '/login'} state={{ returnTo }} size="md">
          {t(isSignedIn ? 'back' : 'password')}
        </LinkButton>
      </OutcomePage>
    );
  }
  return (
    <EntryPage title={t('finishing')}>
      <Center>
        <Spinner />
      </Center>
    </EntryPage>
  );
}
