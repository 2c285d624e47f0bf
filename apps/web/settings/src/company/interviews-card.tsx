import { Card, FieldGrid, Notice, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { isWholeNumber } from '../common/validation';
import { useStrings } from '../strings';
import type { CompanyValues } from './company-values';

const FIELDS = [
  { name: 'interviewDuration', min: 5, max: 480 },
  { name: 'bufferTime', min: 0, max: 240 },
] as const;

interface InterviewsCardProps {
  form: UseFormReturn<CompanyValues>;
  /** False while the interviews service is down. */
  available: boolean;
}

export function InterviewsCard({ form, available }: InterviewsCardProps): ReactNode {
  const t = useStrings();
  return (
    <Card title={t('company.interviews.heading')}>
      {available ? (
        <FieldGrid>
          {FIELDS.map(({ name, ...range }) => (
            <TextField
              key={name}
              label={t(`company.interviews.fields.${name}`)}
              inputMode="numeric"
              required
              error={form.formState.errors.settings?.schedulingPreferences?.[name]}
              {...form.register(`settings.schedulingPreferences.${name}`, {
                validate: isWholeNumber(range, t('wholeNumber', range)),
              })}
            />
          ))}
        </FieldGrid>
      ) : (
        <Notice tone="warning">{t('company.interviews.unavailable')}</Notice>
      )}
    </Card>
  );
}
