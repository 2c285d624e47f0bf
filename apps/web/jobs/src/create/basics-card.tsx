import { JOB_TYPES } from '@muster/contracts/plain';
import { Card, FieldGrid, SelectField, Stack, TextAreaField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useStrings } from '../strings';
import type { JobValues } from './job-values';

export function BasicsCard(): ReactNode {
  const t = useStrings();
  const {
    register,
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
        <FieldGrid>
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
        </FieldGrid>
        <TextAreaField
          label={t('fields.description')}
          required
          rows={8}
          error={errors.description}
          {...register('description')}
        />
      </Stack>
    </Card>
  );
}
