import { api, refreshAfter, type Answer } from '@muster/web/api';
import {
  Button,
  Dialog,
  DialogActions,
  Form,
  isFilled,
  Notice,
  PasswordField,
  Text,
  TextField,
  toast,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useCommonStrings } from '@muster/web/i18n';
import { useStrings } from './strings';

type Status = Answer<'GET /interviews/zoom'>['data'];

interface ZoomFormProps {
  account: Status['account'];
  onClose(): void;
}

const SCOPES = ['write', 'update', 'delete'].map((action) => `meeting:${action}:meeting:admin`).join(', ');

function ZoomForm({ account, onClose }: ZoomFormProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [failure, setFailure] = useState<Status['failure']>();
  const defaultValues = { accountId: '', clientId: '', clientSecret: '', fallbackHost: '', ...account };
  const form = useForm({ defaultValues });
  const { errors, isSubmitting } = form.formState;
  const filled = { validate: isFilled(common('form.required')) };

  async function save(body: typeof defaultValues): Promise<void> {
    const { data } = await api('PUT /interviews/zoom', { body });
    refreshAfter('interview.availability-saved');
    setFailure(data.failure);
    if (data.failure) return;
    toast.success(t('zoom.saved'));
    onClose();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('saveFailed')}>
      <Text textStyle="detail" color="fg.muted">
        {t('zoom.howTo', { scopes: SCOPES })}
      </Text>
      {failure && (
        <Notice tone="error" role="alert">
          {t(failure === 'credentials' ? 'zoom.refused' : 'zoom.unreachable')}
        </Notice>
      )}
      {(['accountId', 'clientId'] as const).map((name) => (
        <TextField
          key={name}
          label={t(`zoom.${name}`)}
          required
          autoComplete="off"
          error={errors[name]}
          {...form.register(name, filled)}
        />
      ))}
      <PasswordField
        label={t('zoom.clientSecret')}
        hint={account && t('zoom.secretStays')}
        required={!account}
        autoComplete="new-password"
        error={errors.clientSecret}
        {...form.register('clientSecret', account ? {} : filled)}
      />
      <TextField
        label={t('zoom.fallbackHost')}
        hint={t('zoom.fallbackHint')}
        type="email"
        error={errors.fallbackHost}
        {...form.register('fallbackHost')}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('zoom.save')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function ZoomDialog({ open, ...form }: ZoomFormProps & { open: boolean }): ReactNode {
  const t = useStrings();
  return (
    <Dialog open={open} title={t('zoom.connect')} onClose={form.onClose}>
      <ZoomForm {...form} />
    </Dialog>
  );
}
