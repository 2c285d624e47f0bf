import { api, refreshAfter } from '@muster/web/api';
import {
  Button,
  chakra,
  Checkbox,
  DialogActions,
  Form,
  PasswordField,
  Stack,
  TextField,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import type { Connection } from './connection';
import { useStrings } from './strings';

export function EditForm({ connection, onDone }: { connection: Connection; onDone(): void }): ReactNode {
  const t = useStrings();
  const { _id: connectionId, kind, name, calendars } = connection;
  const defaultValues = {
    name,
    url: '',
    password: '',
    ignored: calendars.filter(({ isIgnored }) => isIgnored).map(({ id }) => id),
  };
  const form = useForm({ defaultValues });
  const { errors, isSubmitting } = form.formState;
  const { value: ignored, onChange } = useController({ control: form.control, name: 'ignored' }).field;

  async function save(body: typeof defaultValues): Promise<void> {
    await api('PUT /interviews/me/calendars/:connectionId', { params: { connectionId }, body });
    refreshAfter('interview.availability-saved');
    onDone();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('saveFailed')}>
      <TextField label={t('form.name')} autoComplete="off" error={errors.name} {...form.register('name')} />
      {kind === 'ics' ? (
        <TextField
          label={t('form.ics.url')}
          hint={t('form.secretStays')}
          type="url"
          autoComplete="off"
          error={errors.url}
          {...form.register('url')}
        />
      ) : (
        <>
          <PasswordField
            label={t('form.password')}
            hint={t('form.secretStays')}
            autoComplete="new-password"
            error={errors.password}
            {...form.register('password')}
          />
          <chakra.fieldset minW="0" textStyle="detail">
            <chakra.legend mb="1.5" fontWeight="medium">
              {t('form.counted')}
            </chakra.legend>
            <Stack gap="2" align="start">
              {calendars.map(({ id, name: label }) => (
                <Checkbox
                  key={id}
                  label={label}
                  checked={!ignored.includes(id)}
                  onChange={(counts) =>
                    onChange(counts ? ignored.filter((other) => other !== id) : [...ignored, id])
                  }
                />
              ))}
            </Stack>
          </chakra.fieldset>
        </>
      )}
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('form.save')}
        </Button>
      </DialogActions>
    </Form>
  );
}
