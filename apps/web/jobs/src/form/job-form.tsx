import type { Job, MarketplaceVisit } from '@muster/contracts';
import { api } from '@muster/web/api';
import { currentLanguage } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import { Button, Form, Notice, Stack } from '@muster/web/ui';
import { useEffect, useEffectEvent, useState, type KeyboardEvent, type ReactNode } from 'react';
import { FormProvider, useFormContext, useWatch } from 'react-hook-form';
import { isRefusal, showSaved } from '../job-query';
import { IntegrationPanel } from '../marketplace/integration-panel';
import { useSetUp } from '../marketplace/use-set-up';
import { PipelineCard } from '../pipeline/pipeline-card';
import { QuestionsCard } from '../questions/questions-card';
import { baseOf, changedFields, type Base } from '../saving/changes';
import { forgetDraft, keepDraft, readDraft } from '../saving/stored-draft';
import { useJobEditor } from '../saving/use-job-editor';
import { useStrings } from '../strings';
import { WritingHints } from '../writing';
import { ActionBar } from './action-bar';
import { BasicsCard } from './basics-card';
import { DistributionCard } from './distribution-card';
import { CriteriaCard, OpeningsCard, PeopleCard } from './hiring-cards';
import { JobLimitNotice } from './job-limit-notice';
import { blankJob, toBody, type Habits, type JobValues } from './job-values';
import { LocationCard } from './location-card';
import { Preview } from './preview';
import { RequirementsCards } from './requirements-cards';

/** Enter in a field would otherwise save a half-written job. */
function ignoreEnterInFields(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** A component of its own, so that a keystroke does not draw the whole form again. */
function Hints(): ReactNode {
  const { control } = useFormContext<JobValues>();
  return <WritingHints job={useWatch({ control, compute: toBody })} />;
}

export interface Saved {
  job: Job;
  /** Present if the user asked for the marketplace, even if it did not open. */
  marketplace?: { visit?: MarketplaceVisit };
}

async function create(values: JobValues, intent: string): Promise<Saved> {
  const body = {
    ...toBody(values),
    status: ['publish', 'marketplace'].includes(intent) ? 'active' : 'draft',
  } as const;
  if (intent !== 'marketplace') return { job: (await api('POST /jobs', { body })).data };
  const { data } = await api('POST /jobs/create-with-distribution', {
    body: { ...body, jobTargetIntegration: { enabled: true } },
  });
  const { jobTargetResponse: visit, ...job } = data;
  return { job, marketplace: { visit } };
}

interface JobFormProps {
  /** As the server has it now, or nothing for a new job. */
  job?: Job;
  habits?: Habits;
  onSaved(saved: Saved): void;
}

export function JobForm({ job, habits, onSaved }: JobFormProps): ReactNode {
  const t = useStrings();
  const user = useUser();
  const saved: Base = job ? baseOf(job) : { values: blankJob(user._id, currentLanguage(), habits) };
  const [restored, setRestored] = useState(() => readDraft(job?._id, saved.values));
  const editor = useJobEditor(restored ?? { base: saved, values: saved.values });
  const { form } = editor;
  const [previewed, setPreviewed] = useState<JobValues>();
  const setUp = useSetUp(!job);
  const [isOverLimit, setIsOverLimit] = useState(false);

  const keep = useEffectEvent(() => keepDraft(job?._id, editor.current()));
  useEffect(() => form.subscribe({ formState: { values: true }, callback: () => keep() }), [form]);

  // A colleague's save is taken over only while nothing has been typed. Otherwise saving will ask.
  const catchUp = useEffectEvent(() => {
    const { base, values } = editor.current();
    const isBehind = (base.version ?? 0) < (saved.version ?? 0);
    if (isBehind && changedFields(base.values, values).length === 0) editor.restart(saved);
  });
  useEffect(() => catchUp(), [job?.version]);

  function discard(): void {
    editor.restart(saved);
    forgetDraft(job?._id);
    setRestored(undefined);
    setPreviewed(undefined);
  }

  async function send(values: JobValues, intent: string): Promise<Saved | undefined> {
    if (job) {
      const updated = await editor.update(job._id, intent === 'publish' ? 'active' : undefined);
      return updated && { job: updated };
    }
    const created = await create(values, intent);
    showSaved(created.job);
    return created;
  }

  async function save(values: JobValues, intent: string): Promise<void> {
    setIsOverLimit(false);
    try {
      const result = await send(values, intent);
      if (!result) return;
      // Or the form's last signs of life would store the draft again.
      editor.restart(baseOf(result.job));
      forgetDraft(job?._id);
      onSaved(result);
    } catch (error) {
      if (isRefusal(error, 'JOB_LIMIT_REACHED')) setIsOverLimit(true);
      else if (isRefusal(error, 'CLOSING_DATE_PASSED'))
        form.setError('closingDate', { message: t('openings.passed') }, { shouldFocus: true });
      else throw error;
    }
  }

  return (
    <FormProvider {...form}>
      {restored && (
        <Notice tone="info" actions={<Button onClick={discard}>{t('form.discard')}</Button>}>
          {t('form.restored')}
        </Notice>
      )}
      <Form
        form={form}
        onSubmit={save}
        failure={t(job ? 'edit.failed' : 'create.failed')}
        invalid={t('create.incomplete')}
      >
        {previewed && <Preview values={previewed} />}
        <Stack gap="4" hidden={previewed !== undefined} onKeyDown={ignoreEnterInFields}>
          <BasicsCard />
          <LocationCard saved={job && saved.values.location} />
          <Hints />
          <RequirementsCards />
          <QuestionsCard />
          <CriteriaCard />
          <PipelineCard jobId={job?._id} />
          <OpeningsCard />
          <PeopleCard />
          <DistributionCard job={job} />
          {!job && <IntegrationPanel setUp={setUp} />}
        </Stack>
        {isOverLimit && <JobLimitNotice />}
        <ActionBar
          status={job?.status}
          setUp={setUp}
          isPreviewing={previewed !== undefined}
          onPreview={(wanted) => setPreviewed(wanted ? form.getValues() : undefined)}
        />
      </Form>
      {editor.dialogs}
    </FormProvider>
  );
}
