import type { DryRun, WorkflowFields } from '@muster/contracts';
import { LIMITS, TRIGGER_TYPES, WORKFLOW_LIMITS } from '@muster/contracts/plain';
import { api, refreshAfter } from '@muster/web/api';
import {
  Box,
  Button,
  DialogActions,
  FieldGrid,
  Form,
  Notice,
  SwitchField,
  TagsField,
  TextAreaField,
  toast,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { Controller, useForm, useWatch } from 'react-hook-form';
import { Forecast } from '../forecast';
import { useStrings } from '../strings';
import { useChoices } from '../use-choices';
import { useWords } from '../use-words';
import { Actions } from './actions';
import { Conditions } from './conditions';
import { Input } from './input';
import { valuesOf, workflowOf, type Values } from './values';

/** A saved workflow has an id, and a recipe or a blank one has none. */
export type Draft = WorkflowFields & { _id?: string };

export function Editor({ draft, onSaved }: { draft: Draft; onSaved(): void }): ReactNode {
  const t = useStrings();
  const form = useForm<Values>({ defaultValues: valuesOf(draft) });
  const { control } = form;
  const current = useWatch({ control, compute: workflowOf });
  const { job, trigger, actions } = current;
  const words = useWords(job);
  const { jobs } = useChoices(null);
  const rule = JSON.stringify([job, trigger, actions]);
  const [tried, setTried] = useState<{ rule: string; result: DryRun }>();

  async function submit(values: Values, intent: string): Promise<void> {
    const body = workflowOf(values);
    const { _id } = draft;
    if (intent === 'dry-run')
      return setTried({
        rule,
        result: (await api('POST /workflows/dry-run', { body: { ...body, _id } })).data,
      });
    await (_id
      ? api('PUT /workflows/:workflowId', { params: { workflowId: _id }, body })
      : api('POST /workflows', { body }));
    refreshAfter('workflow.saved');
    toast.success(t('editor.saved'));
    onSaved();
  }

  return (
    <Form form={form} onSubmit={submit} failure={t('editor.failed')}>
      {/* Enter uses a form's first submit button, which would else be the dry run's. */}
      <button type="submit" hidden />
      <FieldGrid>
        <Input control={control} name="name" label={t('editor.name')} maxLength={100} />
        <Input
          control={control}
          name="job"
          label={t('fields.job')}
          isOptional
          options={[
            { value: '', label: t('allJobs') },
            ...jobs.map(({ _id, title }) => ({ value: _id, label: title })),
          ]}
        />
        <Input
          control={control}
          name="trigger.type"
          label={t('editor.trigger')}
          hint={t(`triggerHints.${trigger.type}`)}
          options={TRIGGER_TYPES.map((value) => ({ value, label: t(`triggers.${value}`) }))}
        />
        {trigger.type === 'on_days_in_stage' && (
          <Input
            control={control}
            name="trigger.days"
            label={t('editor.days')}
            type="number"
            range={[1, WORKFLOW_LIMITS.daysInStage]}
          />
        )}
      </FieldGrid>
      <Conditions form={form} />
      <Actions control={control} />
      <Notice tone="info" overflowWrap="anywhere">
        {words.sentence(current)}
      </Notice>
      <FieldGrid>
        <TextAreaField
          label={t('editor.description')}
          rows={2}
          maxLength={2000}
          {...form.register('description')}
        />
        <Controller
          control={control}
          name="tags"
          render={({ field: { value, onChange }, fieldState }) => (
            <TagsField
              label={t('editor.labels')}
              hint={t('editor.aboutLabels')}
              value={value}
              onChange={onChange}
              error={fieldState.error}
              maxLength={LIMITS.tagCharacters}
              removeLabel={(name) => t('editor.remove', { name })}
            />
          )}
        />
      </FieldGrid>
      <Controller
        control={control}
        name="isActive"
        render={({ field }) => <SwitchField label={t('active')} hint={t('editor.aboutActive')} {...field} />}
      />
      <Box role="status" _empty={{ mt: '-4' }}>
        {tried?.rule === rule && <Forecast result={tried.result} jobId={job} />}
      </Box>
      <DialogActions>
        <Button type="submit" value="dry-run" busy={form.formState.isSubmitting}>
          {t('dryRun.open')}
        </Button>
        <Button type="submit" variant="solid" busy={form.formState.isSubmitting}>
          {t('editor.save')}
        </Button>
      </DialogActions>
    </Form>
  );
}
