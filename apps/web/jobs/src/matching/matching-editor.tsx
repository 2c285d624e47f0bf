import { Button, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useFormContext } from 'react-hook-form';
import { EditorField } from '../form/editor-field';
import { toBody, type JobValues } from '../form/job-values';
import { useStrings } from '../strings';
import { CriteriaSuggestions } from '../writing';
import { areSound, DEFAULT_CRITERIA } from './criteria';
import { CriteriaFields } from './criteria-fields';
import { ThresholdFields } from './threshold-fields';

export function MatchingEditor({ mayHaveNone }: { mayHaveNone?: boolean }): ReactNode {
  const t = useStrings();
  const { control, getValues } = useFormContext<JobValues>();
  return (
    <Stack gap="4">
      <EditorField name="aiCriteria" isValid={({ aiCriteria }) => !aiCriteria || areSound(aiCriteria)}>
        {({ value, onChange }) => (
          <>
            <Text textStyle="detail" color="fg.muted">
              {t(value ? 'criteria.about' : 'criteria.none')}
            </Text>
            <CriteriaSuggestions
              job={() => toBody(getValues())}
              criteria={value ?? DEFAULT_CRITERIA}
              onChange={onChange}
            />
            {mayHaveNone && (
              <Button alignSelf="start" onClick={() => onChange(value ? null : DEFAULT_CRITERIA)}>
                {t(value ? 'criteria.clear' : 'criteria.set')}
              </Button>
            )}
            {value && <CriteriaFields value={value} onChange={onChange} />}
          </>
        )}
      </EditorField>
      <Controller
        control={control}
        name="thresholds"
        render={({ field }) => <ThresholdFields value={field.value} onChange={field.onChange} />}
      />
    </Stack>
  );
}
