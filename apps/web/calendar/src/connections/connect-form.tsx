import { api, refreshAfter } from '@muster/web/api';
import { Button, DialogActions, Form, isFilled, PasswordField, RadioCards, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useCommonStrings } from '@muster/web/i18n';
import type { Connection } from './connection';
import { useStrings } from './strings';

const KINDS = ['ics', 'caldav'] as const;
const BLANK = { kind: 'ics' as Connection['kind'], url: '', username: '', password: '', name: '' };

export function ConnectForm({ onDone }: { onDone(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm({ defaultValues: BLANK });
  const { errors, isSubmitting } = form.formState;
  const { value: kind, onChange } = useController({ control: form.control, name: 'kind' }).field;
  const filled = { validate: isFilled(common('form.required')) };

  async function connect({ url, name, username, password }: typeof BLANK): Promise<void> {
    const body = kind === 'ics' ? { kind, url, name } : { kind, url, name, username, password };
    await api('POST /interviews/me/calendars', { body });
    refreshAfter('interview.availability-saved');
    onDone();
  }

  return (
    <Form form={form} onSubmit={connect} failure={t('saveFailed')}>
      <RadioCards
        label={t('form.kind')}
        hideLabel
        options={KINDS.map((value) => ({
          value,
          label: t(`kinds.${value}`),
          description: t(`form.${value}.about`),
        }))}
        value={kind}
        onChange={onChange}
      />
      <TextField
        label={t(`form.${kind}.url`)}
        hint={t(`form.${kind}.urlHint`)}
        type="url"
        required
        autoComplete="off"
        error={errors.url}
        {...form.register('url', filled)}
      />
      {kind === 'caldav' && (
        <>
          <TextField
            label={t('form.username')}
            required
            autoComplete="off"
            error={errors.username}
            {...form.register('username', { ...filled, shouldUnregister: true })}
          />
          <PasswordField
            label={t('form.password')}
            hint={t('form.passwordHint')}
            required
            autoComplete="new-password"
            error={errors.password}
            {...form.register('password', { ...filled, shouldUnregister: true })}
          />
        </>
      )}
      <TextField
        label={t('form.name')}
        hint={t('form.nameHint')}
        autoComplete="off"
        error={errors.name}
        {...form.register('name')}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('form.connect')}
        </Button>
      </DialogActions>
    </Form>
  );
}
