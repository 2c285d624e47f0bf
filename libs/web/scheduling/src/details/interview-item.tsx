import type { Interview } from '@muster/contracts';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { Badge, Box, chakra, Flex, IconButton, LinkButton, ListRow, Text } from '@muster/web/ui';
import { Trash2, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConcernsOf } from '../concerns/use-concerns';
import { useStrings } from '../strings';
import type { Scheduling } from '../use-scheduling';
import { InterviewBadges } from './badges';

interface Props {
  interview: Interview;
  /** For a list that spans several days. */
  withDay?: boolean;
  scheduling: Scheduling;
  onOpen(interviewId: string): void;
}

/** A row of the calendar's lists. */
export function InterviewItem({ interview, withDay, scheduling, onOpen }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const canHire = useCanHire();
  // A failure of Zoom has a badge of its own.
  const needsAttention = useConcernsOf(interview).some(({ kind }) => kind !== 'video-failed');
  const {
    _id,
    applicantName: name,
    jobTitle,
    startTime,
    duration,
    interviewers,
    status,
    zoomLink,
  } = interview;
  return (
    <ListRow wrap="wrap" rowGap="1.5" _hover={{ bg: 'bg.subtle' }}>
      <Box minW={withDay ? '24' : '4.5rem'} whiteSpace="nowrap" textStyle="detail">
        <Text fontWeight="medium">
          <time dateTime={startTime}>{withDay ? format.day(startTime) : format.time(startTime)}</time>
        </Text>
        <Text color="fg.muted">
          {withDay ? format.time(startTime) : common('minutes', { count: duration })}
        </Text>
      </Box>
      <Box flex="1 1 10rem" minW="0">
        <chakra.button
          type="button"
          aria-haspopup="dialog"
          display="block"
          maxW="full"
          minH="6"
          truncate
          fontWeight="medium"
          cursor="pointer"
          _after={{ content: '""', position: 'absolute', inset: 0 }}
          onClick={() => onOpen(_id)}
        >
          {name}
        </chakra.button>
        <Text truncate textStyle="detail" color="fg.muted">
          {[jobTitle, interviewers.map((member) => member.name).join(', ')].join(' · ')}
        </Text>
      </Box>
      <Flex align="center" wrap="wrap" gap="2" ms="auto">
        {needsAttention && (
          <Badge tone="warning">
            <TriangleAlert />
            {t('concerns.mark')}
          </Badge>
        )}
        <InterviewBadges interview={interview} />
        {status === 'scheduled' && zoomLink && <LinkButton to={zoomLink}>{t('details.join')}</LinkButton>}
        {status === 'scheduled' && canHire && (
          <IconButton
            label={t('delete.label', { name })}
            onClick={() =>
              scheduling.cancel({ interviewId: _id, applicantName: name, startTime, verb: 'delete' })
            }
          >
            <Trash2 />
          </IconButton>
        )}
      </Flex>
    </ListRow>
  );
}
