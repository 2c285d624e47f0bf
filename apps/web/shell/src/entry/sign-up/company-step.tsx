import { COMPANY_SIZES, INDUSTRIES } from '@muster/contracts/plain';
import { timeZonesWith, useCommonStrings, useFormat } from '@muster/web/i18n';
import { FieldGrid, isFilled, SelectField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useStrings } from '../strings';
import type { CompanyValues } from './sign-up-values';

export function CompanyStep(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { zone } = useFormat();
  const {
    register,
    formState: { errors, defaultValues },
  } = useFormContext<CompanyValues>();
  const filled = { validate: isFilled(common('form.required')) };
  const zones = timeZonesWith(defaultValues?.timeZone ?? 'UTC');

  return (
    <>
      <TextField
        label={t('company.name')}
        required
        autoFocus
        autoComplete="organization"
        maxLength={200}
        error={errors.name}
        {...register('name', filled)}
      />
      <TextField
        label={t('company.domain')}
        required
        placeholder={t('company.domainExample')}
        inputMode="url"
        autoCapitalize="none"
        maxLength={253}
        error={errors.domain}
        {...register('domain', filled)}
      />
      <FieldGrid>
        <SelectField
          label={t('company.industry')}
          required
          placeholder={t('company.choose')}
          options={INDUSTRIES.map((value) => ({ value, label: common(`industries.${value}`) }))}
          error={errors.industry}
          {...register('industry', filled)}
        />
        <SelectField
          label={t('company.size')}
          required
          placeholder={t('company.choose')}
          options={COMPANY_SIZES.map((value) => ({ value, label: t('company.employees', { range: value }) }))}
          error={errors.size}
          {...register('size', filled)}
        />
      </FieldGrid>
      <SelectField
        label={t('company.timeZone')}
        hint={t('company.timeZoneHint')}
        options={zones.map((value) => ({ value, label: zone(value) }))}
        error={errors.timeZone}
        {...register('timeZone')}
      />
    </>
  );
}
