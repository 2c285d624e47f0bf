import { useCommonStrings } from '@muster/web/i18n';
import { forgetSession, signIn, useUser } from '@muster/web/session';
import {
  Box,
  Button,
  chakra,
  CodeField,
  Dialog,
  Flex,
  needsCode,
  Notice,
  PasswordField,
  TextField,
  TextLink,
  useErrorMessage,
} from '@muster/web/ui';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useStrings } from '../strings';

/** Closing would lose the page, so a stray click or key must not do it. */
const stayOpen = (): void => undefined;

/** Shown over the page of a session that has ended. It loads nothing more, not even the form library. */
export function SignInAgain(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const [email, setEmail] = useState(useUser().email);
  const [password, setPassword] = useState('');
  /** Undefined until the server asks for one. */
  const [code, setCode] = useState<string>();
  const [attempt, setAttempt] = useState<{ busy?: boolean; problem?: string }>({});

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setAttempt({ busy: true });
    signIn({ email, password, code }).catch((error: unknown) => {
      if (needsCode(error)) setCode('');
      const isNextStep = needsCode(error) && code === undefined;
      setAttempt(isNextStep ? {} : { problem: messageOf(error, common('signIn.failed')) });
    });
  }

  return (
    <>
      {/* Whoever sits here now may no longer be allowed to read the page. */}
      <Box position="fixed" inset="0" zIndex="modal" backdropFilter="blur(12px)" />
      <Dialog open onClose={stayOpen} title={t('signInAgain.title')} description={t('signInAgain.text')}>
        <chakra.form onSubmit={submit} display="flex" flexDirection="column" gap="4">
          {attempt.problem && (
            <Notice tone="error" role="alert">
              {attempt.problem}
            </Notice>
          )}
          <TextField
            label={common('signIn.email')}
            required
            name="email"
            inputMode="email"
            autoComplete="username"
            value={email}
            onChange={({ target }) => setEmail(target.value)}
          />
          <PasswordField
            label={common('signIn.password')}
            required
            name="password"
            data-autofocus
            autoComplete="current-password"
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
          {code !== undefined && (
            <CodeField autoFocus name="code" value={code} onChange={({ target }) => setCode(target.value)} />
          )}
          {/* A whole address opens in a new tab, which leaves this page as it is. */}
          <Flex justify="space-between" gap="2" wrap="wrap" textStyle="detail">
            <TextLink to={`${location.origin}/forgot-password`}>{t('signInAgain.forgot')}</TextLink>
            <TextLink to={`${location.origin}/sso`}>{common('signIn.sso')}</TextLink>
          </Flex>
          <Flex align="center" justify="end" gap="2" wrap="wrap" mt="1">
            <Button onClick={forgetSession}>{t('signInAgain.decline')}</Button>
            <Button type="submit" variant="solid" busy={attempt.busy}>
              {common('signIn.submit')}
            </Button>
          </Flex>
        </chakra.form>
      </Dialog>
    </>
  );
}
