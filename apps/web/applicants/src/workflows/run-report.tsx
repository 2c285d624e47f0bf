import type { WorkflowRun } from '@muster/contracts';
import { WORKFLOW_LIMITS, type RunState } from '@muster/contracts/plain';
import { api, refreshAfter, useMutation } from '@muster/web/api';
import { useManagesWorkflows } from '@muster/web/session';
import {
  Badge,
  Button,
  Flex,
  Notice,
  Stack,
  Text,
  TextLink,
  TimeAgo,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { Equal, EqualNot, RotateCw } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Line, Steps } from './steps';
import { useStrings } from './strings';
import { useWords } from './use-words';

const TONES: Record<RunState, ComponentProps<typeof Badge>['tone']> = {
  waiting: 'info',
  done: 'success',
  failed: 'error',
  stopped: 'warning',
  cancelled: 'neutral',
  unmatched: 'neutral',
};

/** What set a run off, what it found, and what became of each step. */
export function RunReport({ run, namesApplicant }: { run: WorkflowRun; namesApplicant: boolean }): ReactNode {
  const t = useStrings();
  const words = useWords(run.jobId);
  const messageOf = useErrorMessage();
  const mayRetry = useManagesWorkflows();
  const { _id: runId, applicantId, applicantName, trigger, by, depth, state, checks } = run;
  const retry = useMutation({
    mutationFn: () => api('POST /workflow-runs/:runId/retry', { params: { runId } }),
    onSuccess: () => refreshAfter('workflow.advanced'),
    onError: (error) => toast.error(messageOf(error, t('run.retryFailed'))),
  });
  const origin = [
    trigger === 'manual' ? t('run.byHand', { name: by?.name }) : t(`triggers.${trigger}`),
    ...(depth > 1 ? [t('run.link', { depth })] : []),
  ];

  return (
    <Stack gap="2" flex="1" minW="0">
      <div>
        <Flex align="center" columnGap="2" wrap="wrap" overflowWrap="anywhere">
          <Text fontWeight="medium">{run.workflowName}</Text>
          {namesApplicant &&
            (applicantName === null ? (
              <Text color="fg.muted">{t('run.deleted')}</Text>
            ) : (
              <TextLink to={`/applicants/${applicantId}?tab=workflows`}>
                {applicantName || t('run.unnamed')}
              </TextLink>
            ))}
          <Badge tone={TONES[state]}>{t(`runStates.${state}`)}</Badge>
          <Text ms="auto" fontSize="xs" color="fg.muted">
            <TimeAgo instant={run.createdAt} />
          </Text>
        </Flex>
        <Text fontSize="xs" color="fg.muted">
          {origin.join(' · ')}
        </Text>
      </div>
      {checks.length > 0 && (
        <Stack as="ul" gap="1">
          {checks.map((check, index) => (
            <Line
              key={index}
              Icon={check.isMet ? Equal : EqualNot}
              color={check.isMet ? 'fg.muted' : 'orange.fg'}
              text={words.condition(check.condition)}
              detail={t(check.isMet ? 'run.met' : 'run.unmet', { found: words.found(check) })}
            />
          ))}
        </Stack>
      )}
      {run.steps.length > 0 && <Steps steps={run.steps} jobId={run.jobId} />}
      {state === 'stopped' && (
        <Notice tone="warning">
          {t('run.stopped', { depth: WORKFLOW_LIMITS.chainDepth, runs: WORKFLOW_LIMITS.chainRuns })}
        </Notice>
      )}
      {state === 'failed' && mayRetry && (
        <Button alignSelf="start" busy={retry.isPending} onClick={() => retry.mutate()}>
          <RotateCw />
          {t('run.retry')}
        </Button>
      )}
    </Stack>
  );
}
