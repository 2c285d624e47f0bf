import { api } from '@muster/web/api';
import { Button, Checkbox, DialogActions, Form } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { useStrings } from './strings';

export function RotateForm({
  webhookId,
  onSecret,
}: {
  webhookId: string;
  onSecret(secret: string): void;
}): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: { endOldNow: false } });

  async function rotate(body: { endOldNow: boolean }): Promise<void> {
    onSecret((await api('POST /webhooks/:webhookId/secret', { params: { webhookId }, body })).data.secret);
  }

  return (
    <Form form={form} onSubmit={rotate} failure={t('saveFailed')}>
      <Controller
        control={form.control}
        name="endOldNow"
        render={({ field: { value, onChange } }) => (
          <Checkbox label={t('rotate.now')} checked={value} onChange={(checked) => onChange(checked)} />
        )}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={form.formState.isSubmitting}>
          {t('rotate.title')}
        </Button>
      </DialogActions>
    </Form>
  );
}
