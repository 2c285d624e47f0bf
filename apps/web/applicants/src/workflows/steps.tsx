import type { StepOutcome, WorkflowAction } from '@muster/contracts';
import type { StepState } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Box, Flex, Stack, Text } from '@muster/web/ui';
import { Ban, Check, CircleAlert, CirclePause, Clock, SkipForward, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';
import { useWords } from './use-words';

const MARKS: Record<StepState, [LucideIcon, string]> = {
  waiting: [Clock, 'accent.fg'],
  held: [CirclePause, 'orange.fg'],
  done: [Check, 'green.fg'],
  skipped: [SkipForward, 'fg.muted'],
  failed: [CircleAlert, 'red.fg'],
  cancelled: [Ban, 'fg.muted'],
};

export function Line({
  Icon,
  color,
  text,
  detail,
}: {
  Icon: LucideIcon;
  color: string;
  text: string;
  detail: string;
}): ReactNode {
  return (
    <Flex as="li" gap="2" textStyle="detail" overflowWrap="anywhere">
      <Box color={color} mt="0.5" flexShrink="0">
        <Icon />
      </Box>
      <Text _firstLetter={{ textTransform: 'uppercase' }} minW="0">
        {text}{' '}
        <Text as="span" ms="1" color="fg.muted">
          {detail}
        </Text>
      </Text>
    </Flex>
  );
}

interface StepsProps {
  /** Without times, they are a dry run's. */
  steps: (StepOutcome & { action: WorkflowAction; dueAt?: string; endedAt?: string })[];
  jobId: string | null;
}

export function Steps({ steps, jobId }: StepsProps): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const words = useWords(jobId);
  return (
    <Stack as="ol" gap="1">
      {steps.map((step, index) => {
        const { action, state, dueAt, endedAt } = step;
        const [Icon, color] = MARKS[state];
        const values = { why: words.why(step), time: dueAt && format.dateTime(endedAt ?? dueAt) };
        const detail = state === 'done' && !dueAt ? '' : t(`stepStates.${state}`, values);
        return <Line key={index} Icon={Icon} color={color} text={words.action(action)} detail={detail} />;
      })}
    </Stack>
  );
}
