import { LIMITS } from '@muster/contracts/plain';
import { publicApi } from '@muster/web/api';
import { Button, EntryPage, Form, TextLink } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { TestInboxNote } from '../../account/test-inbox-note';
import { useStrings } from '../strings';
import { EmailField } from '../account-fields';
import { ContinueButton, OutcomePage } from '../outcome-page';

export function ForgotPasswordPage(): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: { email: '' } });
  const [sentTo, setSentTo] = useState<string>();

  async function send({ email }: { email: string }): Promise<void> {
    await publicApi('POST /auth/forgot-password', { body: { email } });
    setSentTo(email.trim());
  }

  if (sentTo) {
    const message = t('forgot.sent', { email: sentTo, minutes: LIMITS.resetLinkMinutes });
    return (
      <OutcomePage title={t('forgot.sentTitle')} tone="success" message={message}>
        <TestInboxNote />
        <ContinueButton variant="outline" />
        <Button variant="ghost" size="md" onClick={() => setSentTo(undefined)}>
          {t('forgot.again')}
        </Button>
      </OutcomePage>
    );
  }

  const footer = (
    <TextLink to="/login" textDecoration="underline">
      {t('forgot.back')}
    </TextLink>
  );
  return (
    <EntryPage title={t('forgot.title')} subtitle={t('forgot.lead')} footer={footer}>
      <FormProvider {...form}>
        <Form form={form} onSubmit={send} failure={t('forgot.failed')}>
          <EmailField autoFocus />
          <Button type="submit" variant="solid" size="md" busy={form.formState.isSubmitting}>
            {t('forgot.submit')}
          </Button>
          <TestInboxNote />
        </Form>
      </FormProvider>
    </EntryPage>
  );
}
