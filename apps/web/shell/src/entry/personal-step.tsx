import { EMAIL_PATTERN, PASSWORD_RULES } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { FieldGrid, isFilled, PasswordField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useStrings } from '../strings';
import type { SignUpValues } from './sign-up-values';

export function PersonalStep(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const {
    register,
    formState: { errors },
  } = useFormContext<SignUpValues>();
  const required = common('form.required');
  const filled = { validate: isFilled(required) };

  function checkPassword(password: string): true | string {
    const broken = PASSWORD_RULES.find(({ pattern }) => !pattern.test(password));
    return !broken || t(`signUp.passwordRules.${broken.name}`);
  }

  return (
    <>
      <FieldGrid>
        <TextField
          label={t('signUp.firstName')}
          required
          autoFocus
          autoComplete="given-name"
          maxLength={100}
          error={errors.firstName}
          {...register('firstName', filled)}
        />
        <TextField
          label={t('signUp.lastName')}
          required
          autoComplete="family-name"
          maxLength={100}
          error={errors.lastName}
          {...register('lastName', filled)}
        />
      </FieldGrid>
      <TextField
        label={common('signIn.email')}
        required
        type="email"
        autoComplete="email"
        maxLength={254}
        error={errors.email}
        {...register('email', {
          required,
          validate: (email) => EMAIL_PATTERN.test(email.trim()) || common('form.invalidEmail'),
        })}
      />
      <PasswordField
        label={common('signIn.password')}
        required
        hint={t('signUp.passwordHint')}
        autoComplete="new-password"
        error={errors.password}
        {...register('password', { required, validate: checkPassword })}
      />
      <TextField
        label={t('signUp.jobTitle')}
        autoComplete="organization-title"
        maxLength={100}
        error={errors.title}
        {...register('title')}
      />
    </>
  );
}
