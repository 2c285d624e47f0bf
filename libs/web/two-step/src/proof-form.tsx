import { useCommonStrings } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import { Button, CodeField, Form, isFilled, PasswordField } from '@muster/web/ui';
import type { ComponentType, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from './strings';

export type Proof = Record<'password' | 'code', string>;

/** Lays out a form's buttons, as `DialogActions` does. */
export type ActionsRow = ComponentType<{ children: ReactNode }>;

interface ProofFormProps {
  /** For someone who has two-step sign-in already. */
  asksCode: boolean;
  /** In place of "Continue". */
  action?: string;
  Actions: ActionsRow;
  onProve(proof: Proof): Promise<void>;
}

/** Asks someone who is signed in to prove who they are, before they change how they sign in. */
export function ProofForm({ asksCode, action, Actions, onProve }: ProofFormProps): ReactNode {
  const t = useStrings();
  const required = useCommonStrings()('form.required');
  const { email } = useUser();
  const form = useForm<Proof>({ defaultValues: { password: '', code: '' } });
  const { errors, isSubmitting } = form.formState;

  return (
    <Form
      form={form}
      onSubmit={onProve}
      refusals={{ WRONG_PASSWORD: 'password', TWO_STEP_CODE_WRONG: 'code' }}
      failure={t('failed')}
    >
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField
        label={t('password')}
        autoComplete="current-password"
        error={errors.password}
        {...form.register('password', { required })}
      />
      {asksCode && (
        <CodeField error={errors.code} {...form.register('code', { validate: isFilled(required) })} />
      )}
      <Actions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {action ?? t('continue')}
        </Button>
      </Actions>
    </Form>
  );
}
