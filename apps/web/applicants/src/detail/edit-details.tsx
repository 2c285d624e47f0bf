import type { Applicant } from '@muster/contracts';
import { CONTACT_FIELDS } from '@muster/contracts/plain';
import { api, refreshAfter } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  Dialog,
  DialogActions,
  FieldGrid,
  Form,
  IconButton,
  isFilled,
  TextField,
} from '@muster/web/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';
import { showChange } from './cached-applicant';

type Values = Pick<Applicant, 'personalInfo'>;

function DetailsForm({ applicant, onDone }: { applicant: Applicant; onDone(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm<Values>({ defaultValues: { personalInfo: applicant.personalInfo } });
  const { errors, dirtyFields, isSubmitting } = form.formState;

  async function save({ personalInfo }: Values): Promise<void> {
    // Only what was changed, which spares a colleague's change to another field.
    const changed = CONTACT_FIELDS.filter((field) => dirtyFields.personalInfo?.[field]);
    const { data } = await api('PUT /applicants/:id', {
      params: { id: applicant._id },
      body: { personalInfo: Object.fromEntries(changed.map((field) => [field, personalInfo[field]])) },
    });
    showChange(data._id, () => data);
    refreshAfter('applicant.edited');
    onDone();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('status.failed')}>
      <FieldGrid>
        {CONTACT_FIELDS.map((field) => (
          <TextField
            key={field}
            label={t(`correct.fields.${field}`)}
            required={field === 'firstName'}
            autoComplete="off"
            error={errors.personalInfo?.[field]}
            {...form.register(`personalInfo.${field}`, {
              validate: field === 'firstName' ? isFilled(common('form.required')) : undefined,
            })}
          />
        ))}
      </FieldGrid>
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('correct.save')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function EditDetails({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton
        label={t('contact.edit')}
        aria-haspopup="dialog"
        my="-2"
        me="-2"
        onClick={() => setOpen(true)}
      >
        <Pencil />
      </IconButton>
      <Dialog open={open} onClose={close} title={t('contact.edit')} description={t('contact.editLead')}>
        <DetailsForm applicant={applicant} onDone={close} />
      </Dialog>
    </>
  );
}
