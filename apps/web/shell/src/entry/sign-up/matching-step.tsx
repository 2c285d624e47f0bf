import { MatchingFields, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useStrings } from '../strings';
import type { CompanyValues } from './sign-up-values';

export function MatchingStep(): ReactNode {
  const t = useStrings();
  const { field } = useController<CompanyValues, 'settings'>({ name: 'settings' });
  return (
    <>
      <Text textStyle="detail" color="fg.muted">
        {t('signUp.matchingLead')}
      </Text>
      <MatchingFields value={field.value} onChange={field.onChange} />
    </>
  );
}
