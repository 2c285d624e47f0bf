import { Box, Text } from '@chakra-ui/react';
import type { Interview, InterviewType } from '@muster/contracts';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { MapPin, Phone, Video, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../display/badge';
import { RowLink } from '../display/data-table';
import { ListRow } from '../display/list';

const ICONS: Record<InterviewType, LucideIcon> = { video: Video, phone: Phone, inPerson: MapPin };

interface InterviewRowProps {
  interview: Interview;
  /** For a list that spans several days. */
  withDay?: boolean;
  /** In place of its details in the calendar. */
  to?: string;
}

export function InterviewRow({ interview, withDay, to }: InterviewRowProps): ReactNode {
  const t = useCommonStrings();
  const format = useFormat();
  const { _id, applicantName, jobTitle, startTime, duration, type } = interview;
  const Icon = ICONS[type];
  const time = `${format.time(startTime)} ${format.zoneName(startTime)}`;
  const length = t('minutes', { count: duration });

  return (
    <ListRow>
      <Box minW="28" flexShrink="0" whiteSpace="nowrap" textStyle="detail">
        <Text fontWeight="medium">
          <time dateTime={startTime}>{withDay ? format.day(startTime) : time}</time>
        </Text>
        <Text color="fg.muted">{withDay ? time : length}</Text>
      </Box>
      <Box flex="1" minW="0">
        <RowLink to={to ?? `/calendar?interview=${_id}`}>{applicantName}</RowLink>
        <Text truncate textStyle="detail" color="fg.muted">
          {jobTitle}
        </Text>
      </Box>
      <Box flexShrink="0">
        <Badge>
          <Icon />
          <Box as="span" srOnly={{ base: true, sm: false }}>
            {t(`interviewType.${type}`)}
          </Box>
        </Badge>
      </Box>
    </ListRow>
  );
}
