import { ApiError, publicApi } from '@muster/web/api';
import { refreshSession } from '@muster/web/session';
import { Button, EntryPage, Form, LinkButton, PasswordField, Text, useParams } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useStrings } from '../strings';
import { NewPasswordField } from '../account-fields';
import { ContinueButton, OutcomePage } from '../outcome-page';

export function ResetPasswordPage(): ReactNode {
  const t = useStrings();
  const { token = '' } = useParams();
  const form = useForm({ defaultValues: { password: '', confirmation: '' } });
  const { errors, isSubmitting } = form.formState;
  const [outcome, setOutcome] = useState<'done' | 'dead link'>();

  async function reset({ password }: { password: string; confirmation: string }): Promise<void> {
    try {
      await publicApi('POST /auth/reset-password/:token', { params: { token }, body: { password } });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'RESET_LINK_INVALID') return setOutcome('dead link');
      throw error;
    }
    // If this browser was signed in to that account, it no longer is.
    await refreshSession();
    setOutcome('done');
  }

  if (outcome === 'done') {
    return (
      <OutcomePage title={t('reset.doneTitle')} tone="success" message={t('reset.done')}>
        <ContinueButton />
      </OutcomePage>
    );
  }

  if (outcome === 'dead link' || !token) {
    return (
      <OutcomePage title={t('deadLink')} tone="error" message={t('reset.invalid')}>
        <Text color="fg.muted">{t('reset.invalidAdvice')}</Text>
        <LinkButton to="/forgot-password" variant="solid" size="md">
          {t('reset.newLink')}
        </LinkButton>
      </OutcomePage>
    );
  }

  return (
    <EntryPage title={t('reset.title')} subtitle={t('reset.lead')}>
      <FormProvider {...form}>
        <Form form={form} onSubmit={reset} failure={t('reset.failed')}>
          <NewPasswordField label={t('reset.password')} autoFocus />
          <PasswordField
            label={t('reset.confirmation')}
            required
            autoComplete="new-password"
            error={errors.confirmation}
            {...form.register('confirmation', {
              validate: (confirmation, { password }) => confirmation === password || t('reset.mismatch'),
            })}
          />
          <Button type="submit" variant="solid" size="md" busy={isSubmitting}>
            {t('reset.submit')}
          </Button>
        </Form>
      </FormProvider>
    </EntryPage>
  );
}
