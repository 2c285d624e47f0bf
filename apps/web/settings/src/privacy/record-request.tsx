import { REQUEST_KINDS, type RequestKind } from '@muster/contracts/plain';
import { api, refreshAfter } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Button, Dialog, DialogActions, Form, isFilled, SelectField, TextField } from '@muster/web/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from './strings';

interface Values {
  email: string;
  kind: RequestKind;
  receivedOn: string;
}

function RequestForm({ onClose }: { onClose(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const [today] = useState(() => format.calendarDate(new Date()));
  const form = useForm<Values>({ defaultValues: { email: '', kind: 'copy', receivedOn: today } });
  const { errors, isSubmitting } = form.formState;

  async function record(body: Values): Promise<void> {
    await api('POST /privacy/requests', { body });
    refreshAfter('privacy.changed');
    onClose();
  }

  return (
    <Form form={form} onSubmit={record} failure={t('failed')}>
      <TextField
        required
        type="email"
        label={t('record.email')}
        error={errors.email}
        {...form.register('email', { validate: isFilled(common('form.required')) })}
      />
      <SelectField
        label={t('record.kind')}
        options={REQUEST_KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
        {...form.register('kind')}
      />
      <TextField
        type="date"
        max={today}
        label={t('record.day')}
        error={errors.receivedOn}
        {...form.register('receivedOn')}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('record.action')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function RecordRequest(): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Plus />
        {t('record.title')}
      </Button>
      <Dialog open={open} onClose={close} title={t('record.title')} description={t('record.description')}>
        <RequestForm onClose={close} />
      </Dialog>
    </>
  );
}
