import type { Job } from '@muster/contracts';
import { api, ApiError, refreshAfter } from '@muster/web/api';
import { Button, Flex, Form, Stack, Text } from '@muster/web/ui';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { useStrings } from '../strings';
import { BasicsCard } from './basics-card';
import { JobLimitNotice } from './job-limit-notice';
import { BLANK_JOB, toNewJob, type JobValues } from './job-values';
import { LocationCard } from './location-card';
import { RequirementsCards } from './requirements-cards';

/** Enter in a field would otherwise save a half-written job. */
function ignoreEnterInFields(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

export function JobForm({ onCreated }: { onCreated(job: Job): void }): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: BLANK_JOB });
  const [saving, setSaving] = useState<string>();
  const [isOverLimit, setIsOverLimit] = useState(false);
  const isIncomplete = useWatch({
    control: form.control,
    compute: ({ title, description }) => !title.trim() || !description.trim(),
  });

  async function create(values: JobValues, status: string): Promise<void> {
    setSaving(status);
    setIsOverLimit(false);
    try {
      const { data } = await api('POST /jobs', { body: { ...toNewJob(values), status } });
      refreshAfter('job.saved');
      onCreated(data);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'JOB_LIMIT_REACHED')) throw error;
      setIsOverLimit(true);
    } finally {
      setSaving(undefined);
    }
  }

  const submit = (status: Job['status']): object => ({
    type: 'submit',
    value: status,
    busy: saving === status,
    disabled: isIncomplete || (saving !== undefined && saving !== status),
  });

  return (
    <FormProvider {...form}>
      <Form form={form} onSubmit={create} failure={t('create.failed')} invalid={t('create.incomplete')}>
        <Stack gap="4" onKeyDown={ignoreEnterInFields}>
          <BasicsCard />
          <LocationCard />
          <RequirementsCards />
        </Stack>
        {isOverLimit && <JobLimitNotice />}
        <Flex align="center" justify="end" gap="2" wrap="wrap">
          {isIncomplete && (
            <Text flex="1 1 auto" textStyle="detail" color="fg.muted">
              {t('create.needs')}
            </Text>
          )}
          <Button size="md" {...submit('draft')}>
            {t('create.saveDraft')}
          </Button>
          <Button size="md" variant="solid" {...submit('active')}>
            {t('create.publish')}
          </Button>
        </Flex>
      </Form>
    </FormProvider>
  );
}
