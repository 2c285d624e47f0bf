import { api } from '@muster/web/api';
import { Button, Checkbox, Dialog, DialogActions, Form } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { useStrings } from './strings';
import { showImport } from './use-choices';

interface UndoProps {
  importId: string;
  onClose(): void;
}

function UndoForm({ importId, onClose }: UndoProps): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: { includeWorkedOn: false } });
  return (
    <Form
      form={form}
      onSubmit={(body) =>
        api('POST /imports/:importId/undo', { params: { importId }, body }).then(showImport).then(onClose)
      }
      failure={t('undo.failed')}
    >
      <Controller
        control={form.control}
        name="includeWorkedOn"
        render={({ field }) => (
          <Checkbox
            label={t('undo.includeWorkedOn')}
            checked={field.value}
            onChange={(checked) => field.onChange(checked)}
          />
        )}
      />
      <DialogActions>
        <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
          {t('undo.action')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function UndoDialog({ open, ...undo }: UndoProps & { open: boolean }): ReactNode {
  const t = useStrings();
  return (
    <Dialog open={open} onClose={undo.onClose} title={t('undo.title')} description={t('undo.description')}>
      <UndoForm {...undo} />
    </Dialog>
  );
}
