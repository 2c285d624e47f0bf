import { Flex, Text } from '@chakra-ui/react';
import type { ApplicantRow, ApplicantStatus, JobStatus } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import {
  CalendarClock,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleMinus,
  CircleX,
  Contrast,
  Send,
  Star,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../display/badge';
import { useStageName } from './names';

type Look = [Tone, LucideIcon];

const APPLICANT_LOOKS: Record<ApplicantStatus, Look> = {
  new: ['neutral', CircleDashed],
  reviewing: ['neutral', Contrast],
  shortlisted: ['success', Star],
  interview: ['info', CalendarClock],
  offer: ['info', Send],
  hired: ['success', CircleCheck],
  rejected: ['error', CircleX],
  withdrawn: ['neutral', CircleMinus],
};

const JOB_LOOKS: Record<JobStatus, Look> = {
  draft: ['neutral', CircleDashed],
  active: ['success', CircleDot],
  closed: ['neutral', CircleMinus],
};

function StatusBadge({ look: [tone, Icon], label }: { look: Look; label: string }): ReactNode {
  return (
    <Badge tone={tone}>
      <Icon />
      {label}
    </Badge>
  );
}

export function ApplicantStatusBadge({ status }: { status: ApplicantRow['status'] }): ReactNode {
  const t = useCommonStrings();
  const stageName = useStageName();
  return (
    <Flex display="inline-flex" wrap="wrap" align="center" columnGap="2">
      <StatusBadge look={APPLICANT_LOOKS[status.current]} label={stageName(status.stage)} />
      {status.awaitingConfirmation && (
        <Text fontSize="xs" lineHeight="16px" color="fg.muted">
          {t('awaitingConfirmation')}
        </Text>
      )}
    </Flex>
  );
}

export function ApplicantStatusIcon({ status }: { status: ApplicantStatus }): ReactNode {
  const [, Icon] = APPLICANT_LOOKS[status];
  return <Icon />;
}

export function JobStatusBadge({ status }: { status: JobStatus }): ReactNode {
  const t = useCommonStrings();
  return <StatusBadge look={JOB_LOOKS[status]} label={t(`jobStatus.${status}`)} />;
}
