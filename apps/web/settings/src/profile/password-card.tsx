import { PASSWORD_RULES } from '@muster/contracts/plain';
import { api, queryClient } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import { Button, Dialog, DialogActions, Form, PasswordField, toast } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ActionCard } from '../common/action-card';
import { useStrings } from '../strings';
import { devicesQuery } from './devices-card';

type Values = Record<'currentPassword' | 'newPassword' | 'confirmation', string>;

function PasswordForm({ onDone }: { onDone(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { email } = useUser();
  const form = useForm<Values>({ defaultValues: { currentPassword: '', newPassword: '', confirmation: '' } });
  const { errors, isSubmitting } = form.formState;

  function meetsRules(password: string): true | string {
    const broken = PASSWORD_RULES.find(({ pattern }) => !pattern.test(password));
    return !broken || common(`passwordRules.${broken.name}`);
  }

  async function change({ currentPassword, newPassword }: Values): Promise<void> {
    await api('PUT /auth/password', { body: { currentPassword, newPassword } });
    void queryClient.invalidateQueries({ queryKey: devicesQuery.queryKey });
    toast.success(t('password.changed'));
    onDone();
  }

  return (
    <Form
      form={form}
      onSubmit={change}
      refusals={{ WRONG_PASSWORD: 'currentPassword' }}
      failure={t('password.failed')}
    >
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField
        label={t('password.current')}
        required
        autoComplete="current-password"
        error={errors.currentPassword}
        {...form.register('currentPassword', { required: common('form.required') })}
      />
      <PasswordField
        label={t('password.new')}
        hint={t('password.hint')}
        required
        autoComplete="new-password"
        error={errors.newPassword}
        {...form.register('newPassword', { validate: meetsRules, deps: 'confirmation' })}
      />
      <PasswordField
        label={t('password.confirm')}
        required
        autoComplete="new-password"
        error={errors.confirmation}
        {...form.register('confirmation', {
          validate: (text, { newPassword }) => text === newPassword || t('password.mismatch'),
        })}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('password.change')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function PasswordCard(): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <ActionCard title={t('password.title')} description={t('password.description')}>
      <Button onClick={() => setOpen(true)}>{t('password.change')}</Button>
      <Dialog
        open={open}
        onClose={close}
        title={t('password.change')}
        description={t('password.description')}
      >
        <PasswordForm onDone={close} />
      </Dialog>
    </ActionCard>
  );
}
