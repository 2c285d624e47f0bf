import { useCommonStrings } from '@muster/web/i18n';
import { signIn, useSession } from '@muster/web/session';
import { Button, EntryPage, Form, Notice, PasswordField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';

/** `help` goes under the password. */
export function SignInPage({ help, footer }: { help?: ReactNode; footer?: ReactNode }): ReactNode {
  const t = useCommonStrings();
  const expired = useSession((session) => session.status === 'signed-out' && session.reason === 'expired');
  const form = useForm({ defaultValues: { email: '', password: '' } });
  const { errors, isSubmitting } = form.formState;
  const required = { required: t('form.required') };

  return (
    <EntryPage title={t('signIn.title')} footer={footer}>
      <Form form={form} onSubmit={signIn} failure={t('signIn.failed')}>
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
        <Button type="submit" variant="solid" size="md" busy={isSubmitting}>
          {t('signIn.submit')}
        </Button>
      </Form>
    </EntryPage>
  );
}
