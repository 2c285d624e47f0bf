import type { Applicant } from '@muster/contracts';
import { api, apiQuery, refreshAfter, useMutation, useQuery } from '@muster/web/api';
import { useManagesWorkflows } from '@muster/web/session';
import { Button, Flex, Select, toast, useErrorMessage } from '@muster/web/ui';
import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { History } from './history';
import { useStrings } from './strings';

function RunForApplicant({ applicant: { _id: applicantId, position } }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const [chosen, setChosen] = useState('');
  const workflows = (useQuery(apiQuery('GET /workflows')).data?.data ?? []).filter(
    ({ isActive, job }) => isActive && (job ?? position.jobId) === position.jobId,
  );
  const start = useMutation({
    mutationFn: (workflowId: string) =>
      api('POST /workflows/:workflowId/trigger', { params: { workflowId }, body: { applicantId } }),
    onSuccess({ data: { started } }) {
      refreshAfter('workflow.advanced');
      if (started) toast.success(t('byHand.started', { count: started }));
      else toast.error(t('byHand.notStarted'));
    },
    onError: (error) => toast.error(messageOf(error, t('byHand.failed'))),
  });

  const workflow = workflows.find(({ _id }) => _id === chosen) ?? workflows[0];
  return (
    workflow && (
      <Flex gap="2" ms={{ sm: 'auto' }} minW="0">
        <Select
          aria-label={t('byHand.choose')}
          root={{ maxW: '64' }}
          value={workflow._id}
          options={workflows.map(({ _id, name }) => ({ value: _id, label: name }))}
          onChange={({ target }) => setChosen(target.value)}
        />
        <Button busy={start.isPending} onClick={() => start.mutate(workflow._id)}>
          <Play />
          {t('byHand.open')}
        </Button>
      </Flex>
    )
  );
}

export function WorkflowsTab({ applicant }: { applicant: Applicant }): ReactNode {
  const mayRun = useManagesWorkflows();
  return (
    <History of={{ applicantId: applicant._id }}>
      {mayRun && <RunForApplicant applicant={applicant} />}
    </History>
  );
}
