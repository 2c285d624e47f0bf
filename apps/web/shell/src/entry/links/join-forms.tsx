import { publicApi } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Button, CodeField, Form, needsCode, PasswordField, TextField, TextLink } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useStrings } from '../strings';
import { JobTitleField, NameFields, NewPasswordField } from '../account-fields';
import { startingPreferences } from '../starting-preferences';

interface JoinFormProps {
  token: string;
  email: string;
  onJoin(joining: Promise<{ token: string }>): Promise<void>;
}

/** A field rather than a text, so that a password manager knows whose password this is. */
function InvitedAddress({ email }: { email: string }): ReactNode {
  const common = useCommonStrings();
  return (
    <TextField
      label={common('signIn.email')}
      type="email"
      name="email"
      autoComplete="username"
      readOnly
      value={email}
      bg="bg.muted"
    />
  );
}

export function JoinAsNewUser({ token, email, onJoin }: JoinFormProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm({ defaultValues: { firstName: '', lastName: '', password: '', title: '' } });
  return (
    <FormProvider {...form}>
      <Form
        form={form}
        failure={t('invitation.failed')}
        onSubmit={(account) =>
          onJoin(
            publicApi('POST /auth/invitation/:token/register', {
              params: { token },
              body: { ...account, preferences: startingPreferences() },
            }),
          )
        }
      >
        <NameFields />
        <InvitedAddress email={email} />
        <NewPasswordField label={common('signIn.password')} />
        <JobTitleField />
        <Button type="submit" variant="solid" size="md" mt="1" busy={form.formState.isSubmitting}>
          {t('invitation.submit')}
        </Button>
      </Form>
    </FormProvider>
  );
}

export function JoinWithAccount({ token, email, onJoin }: JoinFormProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm({ defaultValues: { password: '', code: '' } });
  const [asksCode, setAsksCode] = useState(false);

  function askForCode(error: unknown): void {
    if (asksCode || !needsCode(error)) throw error;
    setAsksCode(true);
  }

  return (
    <Form
      form={form}
      failure={t('invitation.failed')}
      onSubmit={(body) =>
        onJoin(publicApi('POST /auth/invitation/:token/sign-in', { params: { token }, body })).catch(
          askForCode,
        )
      }
    >
      <InvitedAddress email={email} />
      <PasswordField
        label={common('signIn.password')}
        hint={t('invitation.hasAccount')}
        autoFocus
        autoComplete="current-password"
        error={form.formState.errors.password}
        {...form.register('password', { required: common('form.required') })}
      />
      <TextLink to="/forgot-password" alignSelf="end" mt="-1.5" textStyle="detail">
        {t('forgot.link')}
      </TextLink>
      {asksCode && <CodeField autoFocus error={form.formState.errors.code} {...form.register('code')} />}
      <Button type="submit" variant="solid" size="md" busy={form.formState.isSubmitting}>
        {t('invitation.submit')}
      </Button>
    </Form>
  );
}
