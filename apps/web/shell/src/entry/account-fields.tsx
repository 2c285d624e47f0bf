import { EMAIL_PATTERN, PASSWORD_RULES } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { FieldGrid, isFilled, PasswordField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useStrings } from './strings';

// Each goes inside a `FormProvider` whose values have its fields.

export function NameFields(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { register, formState } = useFormContext<{ firstName: string; lastName: string }>();
  const filled = { validate: isFilled(common('form.required')) };
  return (
    <FieldGrid>
      <TextField
        label={t('signUp.firstName')}
        required
        autoFocus
        autoComplete="given-name"
        maxLength={100}
        error={formState.errors.firstName}
        {...register('firstName', filled)}
      />
      <TextField
        label={t('signUp.lastName')}
        required
        autoComplete="family-name"
        maxLength={100}
        error={formState.errors.lastName}
        {...register('lastName', filled)}
      />
    </FieldGrid>
  );
}

export function EmailField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  const common = useCommonStrings();
  const { register, formState } = useFormContext<{ email: string }>();
  return (
    <TextField
      label={common('signIn.email')}
      required
      type="email"
      autoFocus={autoFocus}
      autoComplete="username"
      maxLength={254}
      error={formState.errors.email}
      {...register('email', {
        required: common('form.required'),
        validate: (email) => EMAIL_PATTERN.test(email.trim()) || common('form.invalidEmail'),
      })}
    />
  );
}

export function NewPasswordField({ label, autoFocus }: { label: string; autoFocus?: boolean }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { register, formState } = useFormContext<{ password: string }>();

  function check(password: string): true | string {
    const broken = PASSWORD_RULES.find(({ pattern }) => !pattern.test(password));
    return !broken || common(`passwordRules.${broken.name}`);
  }

  return (
    <PasswordField
      label={label}
      required
      hint={t('signUp.passwordHint')}
      autoFocus={autoFocus}
      autoComplete="new-password"
      error={formState.errors.password}
      {...register('password', { required: common('form.required'), validate: check })}
    />
  );
}

export function JobTitleField(): ReactNode {
  const t = useStrings();
  const { register, formState } = useFormContext<{ title: string }>();
  return (
    <TextField
      label={t('signUp.jobTitle')}
      autoComplete="organization-title"
      maxLength={100}
      error={formState.errors.title}
      {...register('title')}
    />
  );
}
