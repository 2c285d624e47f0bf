import { useCommonStrings } from '@muster/web/i18n';
import { signIn, useSession } from '@muster/web/session';
import {
  Button,
  CodeField,
  EntryPage,
  Form,
  needsCode,
  Notice,
  PasswordField,
  TextField,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';

interface SignInPageProps {
  /** Goes under the password. */
  help?: ReactNode;
  /** Goes under the button. */
  otherWays?: ReactNode;
  footer?: ReactNode;
}

export function SignInPage({ help, otherWays, footer }: SignInPageProps): ReactNode {
  const t = useCommonStrings();
  const expired = useSession((session) => session.status === 'signed-out' && session.reason === 'expired');
  const form = useForm({ defaultValues: { email: '', password: '', code: '' } });
  const [asksCode, setAsksCode] = useState(false);
  const { errors, isSubmitting } = form.formState;
  const required = { required: t('form.required') };

  function askForCode(error: unknown): void {
    if (asksCode || !needsCode(error)) throw error;
    setAsksCode(true);
  }

  return (
    <EntryPage title={t('signIn.title')} footer={footer}>
      <Form form={form} onSubmit={(values) => signIn(values).catch(askForCode)} failure={t('signIn.failed')}>
        {expired && <Notice tone="info">{t('signIn.expired')}</Notice>}
        <TextField
          label={t('signIn.email')}
          type="email"
          autoComplete="username"
          autoFocus
          error={errors.email}
          {...form.register('email', required)}
        />
        <PasswordField
          label={t('signIn.password')}
          autoComplete="current-password"
          error={errors.password}
          {...form.register('password', required)}
        />
        {help}
        {asksCode && <CodeField autoFocus error={errors.code} {...form.register('code')} />}
        <Button type="submit" variant="solid" size="md" busy={isSubmitting}>
          {t('signIn.submit')}
        </Button>
        {otherWays}
      </Form>
    </EntryPage>
  );
}
