import type { Workflow } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter, useMutation } from '@muster/web/api';
import {
  Badge,
  Button,
  Card,
  Flex,
  LinkButton,
  Stack,
  SwitchField,
  Text,
  TextLink,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { BriefcaseBusiness, History, Pencil, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmDeletion } from '../detail/confirm-deletion';
import { useStrings } from './strings';
import { useChoices } from './use-choices';
import { useWords } from './use-words';

interface WorkflowCardProps {
  workflow: Workflow;
  onEdit(): void;
  onRun(): void;
}

export function WorkflowCard({ workflow, onEdit, onRun }: WorkflowCardProps): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { _id: workflowId, name, description, job, tags, runs } = workflow;
  const words = useWords(job);
  const { jobs } = useChoices(null);
  const params = { workflowId };
  const history = `/workflows?tab=history&workflowId=${workflowId}`;
  const toggle = useMutation({
    mutationFn: (isActive: boolean) => api('PUT /workflows/:workflowId', { params, body: { isActive } }),
    async onSuccess(_, isActive) {
      if (!isActive && runs.waiting > 0) toast.success(t('card.cancelled', { count: runs.waiting }));
      await queryClient.invalidateQueries({ queryKey: apiQuery('GET /workflows').queryKey });
      refreshAfter('workflow.saved');
    },
    onError: (error) => toast.error(messageOf(error, t('editor.failed'))),
  });

  async function remove(): Promise<void> {
    await api('DELETE /workflows/:workflowId', { params });
    refreshAfter('workflow.saved');
  }

  return (
    <Card
      title={name}
      overflowWrap="anywhere"
      aside={
        <SwitchField
          label={t('active')}
          value={toggle.isPending ? toggle.variables : workflow.isActive}
          onChange={toggle.mutate}
        />
      }
    >
      <Stack gap="2">
        <Text>{words.sentence(workflow)}</Text>
        {description && (
          <Text textStyle="detail" color="fg.muted" whiteSpace="pre-line">
            {description}
          </Text>
        )}
        <Flex align="center" gap="2" wrap="wrap" textStyle="detail">
          <Badge>
            <BriefcaseBusiness />
            {job ? (jobs.find(({ _id }) => _id === job)?.title ?? t('card.oneJob')) : t('allJobs')}
          </Badge>
          {tags.map((tag) => (
            <Badge key={tag} tone="info">
              {tag}
            </Badge>
          ))}
          {runs.waiting > 0 && (
            <TextLink to={`${history}&runs=waiting`}>{t('card.waiting', { number: runs.waiting })}</TextLink>
          )}
          {runs.failed > 0 && (
            <TextLink to={`${history}&runs=failed`} color="red.fg">
              {t('card.failed', { number: runs.failed })}
            </TextLink>
          )}
          <Flex ms={{ md: 'auto' }} gap="1" wrap="wrap">
            <Button variant="ghost" onClick={onEdit}>
              <Pencil />
              {t('card.edit')}
            </Button>
            <Button variant="ghost" onClick={onRun}>
              <Play />
              {t(workflow.isActive ? 'byHand.open' : 'dryRun.open')}
            </Button>
            <LinkButton variant="ghost" to={history}>
              <History />
              {t('history.title')}
            </LinkButton>
            <ConfirmDeletion
              title={t('card.delete', { name })}
              failure={t('card.deleteFailed')}
              onDelete={remove}
            />
          </Flex>
        </Flex>
      </Stack>
    </Card>
  );
}
