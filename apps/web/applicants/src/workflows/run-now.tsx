import type { Workflow } from '@muster/contracts';
import { api, refreshAfter, useQuery } from '@muster/web/api';
import { Button, DialogActions, Form, Loaded, Notice, toast } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Forecast } from './forecast';
import { useStrings } from './strings';

/** Shows whom a run by hand would reach, before it is started. */
export function RunNow({ workflow, onStarted }: { workflow: Workflow; onStarted(): void }): ReactNode {
  const t = useStrings();
  const form = useForm();
  const { _id, trigger, actions, job, isActive } = workflow;
  const body = { _id, trigger, actions, job };
  const forecast = useQuery({
    queryKey: ['dry-run', body],
    queryFn: () => api('POST /workflows/dry-run', { body }),
    gcTime: 0,
    staleTime: 0,
  });
  const pending = forecast.data?.data.pending ?? 0;

  async function start(): Promise<void> {
    const { data } = await api('POST /workflows/:workflowId/trigger', {
      params: { workflowId: _id },
      body: {},
    });
    refreshAfter('workflow.advanced');
    toast.success(t('byHand.started', { count: data.started }));
    onStarted();
  }

  return (
    <Form form={form} onSubmit={start} failure={t('byHand.failed')}>
      <Loaded query={forecast} failure={t('dryRun.failed')}>
        {({ data }) => <Forecast result={data} jobId={job} />}
      </Loaded>
      {!isActive && <Notice tone="info">{t('byHand.inactive')}</Notice>}
      <DialogActions>
        {isActive && pending > 0 && (
          <Button type="submit" variant="solid" busy={form.formState.isSubmitting}>
            {t('byHand.start', { count: pending })}
          </Button>
        )}
      </DialogActions>
    </Form>
  );
}
