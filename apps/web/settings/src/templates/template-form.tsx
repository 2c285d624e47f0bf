import type { EmailTemplate } from '@muster/contracts';
import { isBuiltInTemplate, REQUIRED_VARIABLE, variablesIn, type Language } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import { ActionButton, Form, ReachNotice, Tabs, toast, useUrlState } from '@muster/web/ui';
import { Send } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { SaveBar } from '../common/save-bar';
import { EditTab } from './edit-tab';
import { PreviewTab } from './preview-tab';
import { useStrings } from './strings';
import { valuesOf, wordingOf, type TemplateValues } from './values';

interface Props {
  templateKey: string;
  /** None, for a new one. */
  template?: EmailTemplate;
  takenNames: string[];
  language: Language;
  onDirty(isDirty: boolean): void;
  onSaved(key: string): Promise<void>;
}

export function TemplateForm({
  templateKey,
  template,
  takenNames,
  language,
  onDirty,
  onSaved,
}: Props): ReactNode {
  const t = useStrings();
  const [, setParams] = useUrlState();
  const saved = useMemo(
    () => valuesOf(templateKey, template ?? { subject: '', sections: [] }),
    [templateKey, template],
  );
  const form = useForm<TemplateValues>({ defaultValues: saved });
  const { isDirty, isSubmitting, submitCount, isSubmitSuccessful } = form.formState;
  const isComplete = useWatch({
    control: form.control,
    compute: ({ key, subject, sections }: TemplateValues) =>
      Boolean(key.trim() && subject.trim() && sections.length),
  });

  useEffect(() => onDirty(isDirty), [isDirty, onDirty]);
  // A colleague's change shows at once, but never over one's own.
  useEffect(() => {
    if (!form.formState.isDirty) form.reset(saved);
  }, [form, saved]);
  useEffect(() => {
    if (submitCount > 0 && !isSubmitSuccessful && !isSubmitting)
      setParams({ tab: undefined }, { replace: true });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a submission should turn to the fields at fault.
  }, [submitCount]);

  async function save(values: TemplateValues): Promise<void> {
    const wording = wordingOf(values);
    const name = isBuiltInTemplate(templateKey) && REQUIRED_VARIABLE[templateKey];
    if (name && !variablesIn(JSON.stringify(wording.sections)).includes(name))
      return void toast.error(t('variableNeeded', { name }));
    const key = values.key.trim();
    const { data } = await api('POST /settings/emailTemplates', { body: { ...wording, key, language } });
    form.reset(valuesOf(key, data));
    toast.success(t('saved'));
    await onSaved(key);
  }

  async function sendTest(): Promise<void> {
    const { data } = await api('POST /settings/emailTemplates/test', {
      body: { ...wordingOf(form.getValues()), language },
    });
    toast.success(t('test.sent', data));
  }

  return (
    <FormProvider {...form}>
      <Form
        form={form}
        onSubmit={save}
        failure={t('saveFailed')}
        invalid={t(isComplete ? 'faulty' : 'incomplete')}
      >
        <Tabs
          label={t('tabs.label')}
          tabs={[
            {
              id: 'edit',
              label: t('tabs.edit'),
              content: <EditTab takenNames={template ? undefined : takenNames} />,
            },
            {
              id: 'preview',
              label: t('tabs.preview'),
              content: <PreviewTab values={form.getValues()} language={language} />,
            },
          ]}
        />
        <ReachNotice mail>{t('test.reach')}</ReachNotice>
        <SaveBar {...{ isDirty, isSubmitting }}>
          <ActionButton run={sendTest} failure={t('test.failed')}>
            <Send />
            {t('test.send')}
          </ActionButton>
        </SaveBar>
      </Form>
    </FormProvider>
  );
}
