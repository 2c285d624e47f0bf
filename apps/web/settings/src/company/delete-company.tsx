import { api } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { loadSession, useCompany } from '@muster/web/session';
import { Button, Dialog, DialogActions, Form, isFilled, TextField, toast } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ActionCard } from '../common/action-card';
import { useStrings } from '../strings';

function DeleteForm(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { _id: companyId, name } = useCompany();
  const form = useForm({ defaultValues: { name: '' } });

  async function erase(body: { name: string }): Promise<void> {
    await api('DELETE /companies/:companyId', { params: { companyId }, body });
    toast.success(t('company.delete.done', { name }));
    await loadSession();
  }

  return (
    <Form
      form={form}
      onSubmit={erase}
      refusals={{ NAME_MISMATCH: 'name' }}
      failure={t('company.delete.failed')}
    >
      <TextField
        label={t('company.name')}
        hint={t('company.delete.typeName', { name })}
        required
        autoComplete="off"
        error={form.formState.errors.name}
        {...form.register('name', { validate: isFilled(common('form.required')) })}
      />
      <DialogActions>
        <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
          {t('company.delete.confirm')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function DeleteCompany(): ReactNode {
  const t = useStrings();
  const { name } = useCompany();
  const [open, setOpen] = useState(false);
  return (
    <ActionCard title={t('company.delete.action')} description={t('company.delete.description')}>
      <Button variant="danger" onClick={() => setOpen(true)}>
        {t('company.delete.action')}
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={t('company.delete.question', { name })}
        description={t('company.delete.consequences')}
      >
        <DeleteForm />
      </Dialog>
    </ActionCard>
  );
}
