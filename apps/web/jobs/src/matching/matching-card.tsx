import type { Job } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { Button, Card, Facts, Flex, Form, Stack, Text, toast, useUnsavedGuard } from '@muster/web/ui';
import { Pencil } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { baseOf } from '../saving/changes';
import { useJobEditor } from '../saving/use-job-editor';
import { useStrings } from '../strings';
import { DEFAULT_CRITERIA } from './criteria';
import { MatchingEditor } from './matching-editor';
import { useMatchingFacts } from './matching-facts';

function MatchingForm({ job, onDone }: { job: Job; onDone(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const base = baseOf(job);
  const editor = useJobEditor({
    base,
    values: { ...base.values, aiCriteria: job.aiCriteria ?? DEFAULT_CRITERIA },
  });
  const { isDirty, isSubmitting } = editor.form.formState;
  useUnsavedGuard(isDirty);

  async function save(): Promise<void> {
    if (!(await editor.update(job._id))) return;
    toast.success(t('criteria.saved'));
    onDone();
  }

  return (
    <FormProvider {...editor.form}>
      <Form form={editor.form} onSubmit={save} failure={t('edit.failed')}>
        <MatchingEditor />
        <Flex justify="end" gap="2">
          <Button onClick={onDone}>{common('cancel')}</Button>
          <Button type="submit" variant="solid" busy={isSubmitting}>
            {t('edit.save')}
          </Button>
        </Flex>
      </Form>
      {editor.dialogs}
    </FormProvider>
  );
}

function MatchingSummary({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const facts = useMatchingFacts();
  return (
    <Stack gap="3">
      {!job.aiCriteria && <Text color="fg.muted">{t('criteria.none')}</Text>}
      <Facts
        templateColumns={{ sm: 'repeat(2, minmax(0, 1fr))' }}
        columnGap="6"
        facts={[
          ...(job.aiCriteria ? facts.ofCriteria(job.aiCriteria) : []),
          ...facts.ofThresholds(job.thresholds ?? {}),
        ]}
      />
    </Stack>
  );
}

export function MatchingCard({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const [isEditing, setIsEditing] = useState(false);
  // The control that had the focus goes with each change of mode.
  const content = useRef<HTMLDivElement>(null);
  const setMode = (editing: boolean): void => {
    setIsEditing(editing);
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) content.current?.focus();
    });
  };

  return (
    <Card
      title={t('fields.aiCriteria')}
      aside={
        !isEditing && (
          <Button onClick={() => setMode(true)}>
            <Pencil />
            {t('criteria.edit')}
          </Button>
        )
      }
    >
      <Stack ref={content} tabIndex={-1} outline="none" gap="4">
        {isEditing ? <MatchingForm job={job} onDone={() => setMode(false)} /> : <MatchingSummary job={job} />}
      </Stack>
    </Card>
  );
}
