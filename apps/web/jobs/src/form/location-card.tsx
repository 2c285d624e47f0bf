import { countryCodeOf, SALARY_TYPES, WORK_TYPES } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { Card, FieldGrid, SelectField, Stack, SwitchField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useFormContext, useWatch, type Validate } from 'react-hook-form';
import { useStrings } from '../strings';
import { isUnitedStates, type JobValues } from './job-values';

type Place = Pick<JobValues['location'], 'type' | 'country'>;

const needsAddress = ({ type }: Place): boolean => type === 'onsite' || type === 'hybrid';
const needsState = (place: Place): boolean => needsAddress(place) && isUnitedStates(place.country);

const isUnknown = (country: string): boolean =>
  !isUnitedStates(country) && !/^\s*[a-z]{2}\s*$/i.test(country) && !countryCodeOf(country);

const ADDRESS_FIELDS = ['location.city', 'location.state', 'location.zipCode'] as const;

const CURRENCIES = Intl.supportedValuesOf('currency');

interface LocationProps {
  /** The API takes a job with half an address, or none. Left as it is, that does not hold up other changes. */
  saved?: JobValues['location'];
}

function PlaceFields({ saved }: LocationProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const {
    register,
    control,
    formState: { errors, isSubmitted },
  } = useFormContext<JobValues>();
  const place = useWatch({ control, name: 'location' });
  const isAsSaved = (location: JobValues['location']): boolean =>
    Object.entries(location).every(([part, text]) => saved?.[part as keyof typeof location] === text);
  const filledIf = (needed: (place: Place) => boolean): { validate: Validate<string, JobValues> } => ({
    validate: (text, { location }) =>
      !needed(location) || isAsSaved(location) || text.trim() !== '' || common('form.required'),
  });
  // Errors that are on screen go as soon as their fields are no longer needed.
  const recheckAddress = { deps: isSubmitted ? [...ADDRESS_FIELDS] : undefined };

  return (
    <>
      <FieldGrid>
        <SelectField
          label={t('fields.workType')}
          placeholder={saved?.type === '' ? t('create.unchosen') : undefined}
          options={WORK_TYPES.map((value) => ({ value, label: t(`workType.${value}`) }))}
          {...register('location.type', recheckAddress)}
        />
        <TextField
          label={t('fields.country')}
          maxLength={100}
          hint={isUnknown(place.country) ? t('fields.countryHint') : undefined}
          error={errors.location?.country}
          {...register('location.country', recheckAddress)}
        />
      </FieldGrid>
      <TextField
        label={t('fields.address')}
        maxLength={200}
        error={errors.location?.address}
        {...register('location.address')}
      />
      <FieldGrid columns={3}>
        <TextField
          label={t('fields.city')}
          required={needsAddress(place)}
          maxLength={100}
          error={errors.location?.city}
          {...register('location.city', filledIf(needsAddress))}
        />
        <TextField
          label={t('fields.state')}
          required={needsState(place)}
          maxLength={100}
          error={errors.location?.state}
          {...register('location.state', filledIf(needsState))}
        />
        <TextField
          label={t('fields.zip')}
          required={needsAddress(place)}
          maxLength={20}
          error={errors.location?.zipCode}
          {...register('location.zipCode', filledIf(needsAddress))}
        />
      </FieldGrid>
    </>
  );
}

function PayFields(): ReactNode {
  const t = useStrings();
  const {
    register,
    control,
    formState: { errors, isSubmitted },
  } = useFormContext<JobValues>();
  // The API takes codes that this browser does not list.
  const currencies = new Set([...CURRENCIES, useWatch({ control, name: 'salary.currency' })]);
  // "85,000" and "85.000" mean different amounts in different countries, so neither is guessed at.
  const amount = {
    pattern: { value: /^\s*(\d+(\.\d{1,2})?\s*)?$/, message: t('create.amountFormat') },
    setValueAs: (text: string) => text.trim(),
  };
  const notBelowMinimum: Validate<string, JobValues> = (max, { salary }) =>
    !(max && Number(max) < Number(salary.min)) || t('create.maxBelowMin');

  return (
    <>
      <FieldGrid columns={4}>
        <TextField
          label={t('fields.minSalary')}
          inputMode="decimal"
          error={errors.salary?.min}
          {...register('salary.min', { ...amount, deps: isSubmitted ? 'salary.max' : undefined })}
        />
        <TextField
          label={t('fields.maxSalary')}
          inputMode="decimal"
          error={errors.salary?.max}
          {...register('salary.max', { ...amount, validate: notBelowMinimum })}
        />
        <SelectField
          label={t('fields.currency')}
          options={[...currencies].map((code) => ({ value: code, label: code }))}
          {...register('salary.currency')}
        />
        <SelectField
          label={t('fields.payPeriod')}
          options={SALARY_TYPES.map((value) => ({ value, label: t(`pay.type.${value}`) }))}
          {...register('salary.type')}
        />
      </FieldGrid>
      <Controller
        control={control}
        name="salary.showSalary"
        render={({ field }) => <SwitchField label={t('fields.showSalary')} {...field} />}
      />
    </>
  );
}

export function LocationCard({ saved }: LocationProps): ReactNode {
  const t = useStrings();
  return (
    <Card title={t('create.location')}>
      <Stack gap="4">
        <PlaceFields saved={saved} />
      </Stack>
      <Stack gap="4" mt="5" pt="4" borderTopWidth="1px" borderColor="border.muted">
        <PayFields />
      </Stack>
    </Card>
  );
}
