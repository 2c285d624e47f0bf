import { TRIAL_DAYS } from '@muster/contracts/plain';
import { Notice, PlanCards } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useStrings } from '../strings';
import type { CompanyValues } from './sign-up-values';

export function PlanStep(): ReactNode {
  const t = useStrings();
  const { field } = useController<CompanyValues, 'subscription.name'>({ name: 'subscription.name' });
  return (
    <>
      <PlanCards value={field.value} onChange={field.onChange} />
      <Notice tone="neutral" title={t('signUp.noPayment')}>
        {t('signUp.trial', { days: TRIAL_DAYS })}
      </Notice>
    </>
  );
}
