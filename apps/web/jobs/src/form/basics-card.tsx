import { JOB_TYPES, LANGUAGES } from '@muster/contracts/plain';
import { LANGUAGE_NAMES } from '@muster/web/i18n';
import { Card, FieldGrid, SelectField, Stack, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useFormContext } from 'react-hook-form';
import { useStrings } from '../strings';
import { DescriptionEditor, DraftButton } from '../writing';
import { toBody, type JobValues } from './job-values';

export function BasicsCard(): ReactNode {
  const t = useStrings();
  const {
    register,
    control,
    getValues,
    formState: { errors },
  } = useFormContext<JobValues>();
  return (
    <Card title={t('create.basics')}>
      <Stack gap="4">
        <TextField
          label={t('fields.title')}
          required
          maxLength={200}
          error={errors.title}
          {...register('title')}
        />
        <FieldGrid columns={3}>
          <TextField
            label={t('fields.department')}
            maxLength={100}
            error={errors.department}
            {...register('department')}
          />
          <SelectField
            label={t('fields.type')}
            options={JOB_TYPES.map((value) => ({ value, label: t(`jobType.${value}`) }))}
            {...register('type')}
          />
          <SelectField
            label={t('fields.language')}
            options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
            {...register('language')}
          />
        </FieldGrid>
        <Controller
          control={control}
          name="description"
          render={({ field: { value, onChange, ref }, fieldState: { error } }) => (
            <Stack gap="2">
              <DescriptionEditor
                label={t('fields.description')}
                value={value}
                onChange={onChange}
                error={error}
                inputRef={ref}
              />
              <DraftButton
                field="description"
                job={() => toBody(getValues())}
                value={value}
                onChange={onChange}
              />
            </Stack>
          )}
        />
      </Stack>
    </Card>
  );
}
