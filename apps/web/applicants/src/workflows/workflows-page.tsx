import type { Workflow } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import {
  Button,
  Card,
  Dialog,
  EmptyState,
  Loaded,
  Page,
  Select,
  Stack,
  Tabs,
  useUrlState,
} from '@muster/web/ui';
import { Plus, Workflow as WorkflowIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Editor, type Draft } from './editor/editor';
import { BLANK } from './editor/values';
import { History } from './history';
import { Recipes } from './recipes';
import { RunNow } from './run-now';
import { RunReport } from './run-report';
import { useStrings } from './strings';
import { WorkflowCard } from './workflow-card';

function OneRun({ runId, onClose }: { runId: string; onClose(): void }): ReactNode {
  const t = useStrings();
  const run = useQuery(apiQuery('GET /workflow-runs/:runId', { params: { runId } }));
  return (
    <Dialog open wide closable onClose={onClose} title={t('run.title')}>
      <Loaded query={run} failure={t('history.failed')}>
        {({ data }) => <RunReport run={data} namesApplicant />}
      </Loaded>
    </Dialog>
  );
}

/** The subject outlasts the closing, so that a dialog does not empty while it fades. */
function useDialog<Subject>(): {
  subject?: Subject;
  isOpen: boolean;
  open(subject: Subject): void;
  close(): void;
} {
  const [state, setState] = useState<{ subject?: Subject; isOpen: boolean }>({ isOpen: false });
  return {
    ...state,
    open: (subject) => setState({ subject, isOpen: true }),
    close: () => setState({ ...state, isOpen: false }),
  };
}

export function WorkflowsPage(): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const workflows = useQuery(apiQuery('GET /workflows'));
  const editing = useDialog<Draft>();
  const running = useDialog<Workflow>();
  const [runId, workflowId] = [params.get('run'), params.get('workflowId') ?? undefined];

  const list = (
    <Loaded query={workflows} failure={t('failed')}>
      {({ data }) => (
        <Stack gap="3">
          {data.length === 0 && (
            <Card>
              <EmptyState icon={<WorkflowIcon />} title={t('empty')} description={t('aboutEmpty')} />
            </Card>
          )}
          {data.map((workflow) => (
            <WorkflowCard
              key={workflow._id}
              workflow={workflow}
              onEdit={() => editing.open(workflow)}
              onRun={() => running.open(workflow)}
            />
          ))}
          <Recipes taken={data.map(({ name }) => name)} onChoose={editing.open} />
        </Stack>
      )}
    </Loaded>
  );
  const history = (
    <History of={{ workflowId }}>
      <Select
        aria-label={t('history.workflow')}
        root={{ w: 'auto', maxW: '72' }}
        value={workflowId ?? ''}
        placeholder={t('history.allWorkflows')}
        options={workflows.data?.data.map(({ _id, name }) => ({ value: _id, label: name })) ?? []}
        onChange={({ target }) => setParams({ workflowId: target.value }, { replace: true })}
      />
    </History>
  );

  return (
    <Page
      title={t('title')}
      actions={
        <Button variant="solid" onClick={() => editing.open(BLANK)}>
          <Plus />
          {t('create')}
        </Button>
      }
    >
      <Tabs
        label={t('title')}
        tabs={[
          { id: 'workflows', label: t('title'), content: list },
          { id: 'history', label: t('history.title'), content: history },
        ]}
      />
      <Dialog
        open={editing.isOpen}
        onClose={editing.close}
        wide
        title={t(editing.subject?._id ? 'editor.title' : 'create')}
      >
        {editing.subject && <Editor draft={editing.subject} onSaved={editing.close} />}
      </Dialog>
      <Dialog
        open={running.isOpen}
        onClose={running.close}
        wide
        title={running.subject?.name ?? ''}
        description={t('byHand.about')}
      >
        {running.subject && <RunNow workflow={running.subject} onStarted={running.close} />}
      </Dialog>
      {runId && <OneRun runId={runId} onClose={() => setParams({ run: undefined })} />}
    </Page>
  );
}
