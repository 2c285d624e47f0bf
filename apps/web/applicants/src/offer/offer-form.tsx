import type { Applicant, JobOffer, PublicJob } from '@muster/contracts';
import { OFFER_OUTCOMES, SALARY_TYPES } from '@muster/contracts/plain';
import { api, apiQuery, queryClient, refreshAfter } from '@muster/web/api';
import {
  Button,
  DialogActions,
  FieldGrid,
  Form,
  SelectField,
  TextAreaField,
  TextField,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';

interface Values extends Pick<JobOffer, 'outcome' | 'terms'> {
  pay: Omit<NonNullable<JobOffer['pay']>, 'amount'> & { amount: string };
  startDate: string;
}

interface Props {
  applicant: Applicant;
  offer: JobOffer | null;
  /** The job's, whose currency and period a first offer starts with. */
  salary: PublicJob['salary'];
  onDone(): void;
}

/** A browser gives a half-typed number or date as empty, which would be saved as none. */
const isReadable = (name: string, message: string) => (): true | string =>
  !document.querySelector<HTMLInputElement>(`input[name="${name}"]`)?.validity.badInput || message;

export function OfferForm({ applicant, offer, salary, onDone }: Props): ReactNode {
  const t = useStrings();
  const params = { id: applicant._id };
  const currency = offer?.pay?.currency ?? salary?.currency ?? 'USD';
  const form = useForm<Values>({
    defaultValues: {
      pay: {
        amount: String(offer?.pay?.amount ?? ''),
        currency,
        period: offer?.pay?.period ?? salary?.type ?? 'annual',
      },
      startDate: offer?.startDate ?? '',
      outcome: offer?.outcome ?? (applicant.status.current === 'hired' ? 'accepted' : 'pending'),
      terms: offer?.terms ?? '',
    },
  });
  const { register, formState } = form;
  const { errors, isSubmitting } = formState;

  async function save({ pay, startDate, ...rest }: Values): Promise<void> {
    const body = { ...rest, pay: pay.amount ? pay : null, startDate: startDate || null };
    const answer = await api('PUT /applicants/:id/offer', { params, body });
    queryClient.setQueryData(apiQuery('GET /applicants/:id/offer', { params }).queryKey, answer);
    refreshAfter('applicant.recorded');
    onDone();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('offer.saveFailed')}>
      <FieldGrid columns={3}>
        <TextField
          type="number"
          step="any"
          min="0"
          label={t('offer.pay')}
          error={errors.pay?.amount}
          {...register('pay.amount', {
            min: { value: 0, message: t('offer.notAnAmount') },
            validate: isReadable('pay.amount', t('offer.notAnAmount')),
          })}
        />
        <SelectField
          label={t('offer.currency')}
          options={[...new Set([...Intl.supportedValuesOf('currency'), currency])].map((code) => ({
            value: code,
            label: code,
          }))}
          {...register('pay.currency')}
        />
        <SelectField
          label={t('offer.period')}
          options={SALARY_TYPES.map((value) => ({ value, label: t(`offer.periods.${value}`) }))}
          {...register('pay.period')}
        />
      </FieldGrid>
      <FieldGrid>
        <TextField
          type="date"
          label={t('offer.startDate')}
          error={errors.startDate}
          {...register('startDate', { validate: isReadable('startDate', t('offer.notADate')) })}
        />
        <SelectField
          label={t('offer.outcome')}
          options={OFFER_OUTCOMES.map((value) => ({ value, label: t(`offer.outcomes.${value}`) }))}
          {...register('outcome')}
        />
      </FieldGrid>
      <TextAreaField label={t('offer.terms')} rows={3} error={errors.terms} {...register('terms')} />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('correct.save')}
        </Button>
      </DialogActions>
    </Form>
  );
}
