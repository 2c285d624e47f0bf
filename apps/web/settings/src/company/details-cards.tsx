import { COMPANY_SIZES, INDUSTRIES } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { Card, FieldGrid, isFilled, SelectField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, type UseFormReturn } from 'react-hook-form';
import { TimeZoneField } from '../common/time-zone-field';
import { isEmail } from '../common/validation';
import { useStrings } from '../strings';
import type { CompanyValues } from './company-values';

export function DetailsCard({ form }: { form: UseFormReturn<CompanyValues> }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { errors } = form.formState;
  const filled = { validate: isFilled(common('form.required')) };

  return (
    <Card title={t('company.details')}>
      <FieldGrid>
        <TextField
          label={t('company.name')}
          required
          autoComplete="organization"
          maxLength={200}
          error={errors.name}
          {...form.register('name', filled)}
        />
        <TextField
          label={t('company.domain')}
          required
          autoCapitalize="none"
          maxLength={253}
          error={errors.domain}
          {...form.register('domain', filled)}
        />
        <SelectField
          label={t('company.industry')}
          options={INDUSTRIES.map((value) => ({ value, label: common(`industries.${value}`) }))}
          {...form.register('industry')}
        />
        <SelectField
          label={t('company.size')}
          options={COMPANY_SIZES.map((value) => ({ value, label: t('company.employees', { size: value }) }))}
          {...form.register('size')}
        />
        <Controller
          control={form.control}
          name="timeZone"
          render={({ field }) => <TimeZoneField hint={t('company.timeZoneHint')} {...field} />}
        />
      </FieldGrid>
    </Card>
  );
}

export function ContactCard({ form }: { form: UseFormReturn<CompanyValues> }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const errors = form.formState.errors.primaryContact;

  return (
    <Card title={t('company.contact.heading')}>
      <FieldGrid columns={3}>
        <TextField
          label={t('company.contact.name')}
          required
          maxLength={200}
          error={errors?.name}
          {...form.register('primaryContact.name', { validate: isFilled(common('form.required')) })}
        />
        <TextField
          label={t('company.contact.email')}
          type="email"
          required
          maxLength={254}
          error={errors?.email}
          {...form.register('primaryContact.email', { validate: isEmail(common('form.invalidEmail')) })}
        />
        <TextField
          label={t('company.contact.title')}
          maxLength={100}
          error={errors?.title}
          {...form.register('primaryContact.title')}
        />
      </FieldGrid>
    </Card>
  );
}
